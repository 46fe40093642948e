"""The command as a real process: its streams, signals and terminals."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

COMMAND = [sys.executable, "-m", "gamesolve"]
PATIENCE = 120
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


def start_long_output():
    """A process that has begun to print more than a pipe holds."""
    process = subprocess.Popen(
        [*COMMAND, "coins", "--json", *map(str, range(5000))],
        stdout=PIPE,
        stderr=PIPE,
        # A test run in the background may have been told to ignore SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert process.stdout.read(1) == b"{"
    return process


def test_bad_input():
    done = subprocess.run([*COMMAND, "coins", "1", "x"], capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (2, b"", 1)


@posix_only
def test_a_reader_that_leaves_early():
    with start_long_output() as process:
        process.stdout.close()
        assert process.wait(PATIENCE) == 141
        assert process.stderr.read() == b""


@posix_only
def test_ctrl_c():
    with start_long_output() as process:
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert process.stderr.read() == b""


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*COMMAND, "coins", "1"], stdout=full, stderr=PIPE, timeout=PATIENCE)
    assert done.returncode == 1
    assert done.stderr.startswith(b"gamesolve: cannot write")
    assert done.stderr.count(b"\n") == 1


@pytest.mark.parametrize(("encoding", "shown"), [("ascii", b"ros\\xe9"), ("cp1252", b"ros\xe9")])
def test_a_terminal_without_utf_8(encoding, shown):
    done = subprocess.run(
        [*COMMAND, "dice", "--file", "-"],
        input="rosé,1,5\n骰,3,4".encode(),
        env=os.environ | {"PYTHONIOENCODING": encoding},
        capture_output=True,
        check=True,
        timeout=PATIENCE,
    )
    assert shown in done.stdout
    assert b"\\u9ab0" in done.stdout
