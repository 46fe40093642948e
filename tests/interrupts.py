"""The one check that a long call obeys Ctrl-C and lets other threads run."""

import signal
import threading
import time

import pytest

# The promise is a quarter of a second, and the benchmark measures it. A test on a busy machine
# can only tell stopping from running on.
PATIENCE = 3.0


def assert_interruptible(call, *, after=0.1):
    """Send SIGINT from another thread, which can only run if `call` releases the GIL."""
    sent = []

    def interrupt():
        sent.append(time.monotonic())
        signal.raise_signal(signal.SIGINT)

    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(after, interrupt)
    try:
        timer.start()
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        timer.join()
        signal.signal(signal.SIGINT, previous)
    assert time.monotonic() - sent[0] < PATIENCE
