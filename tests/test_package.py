"""The package loads each of its parts, and any other package, only when that is used."""

import pickle
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import gamesolve as gs

ROOT = Path(__file__).parents[1]
SOLVE = """
assert gs.coins.solve(gs.coins.parse("6 9 1 2 16 8")).margin == 4
assert gs.BattleDice().die3([2, 2, 5], [2, 3, 3], 6) == [1, 3, 4]
dice = gs.dice.parse("2 4 9\\n1 6 8\\n3 5 7")
assert dice.has_cycle and dice.equilibrium().value == 0
from gamesolve._cli import main
with contextlib.redirect_stdout(io.StringIO()):
    assert main(["dice", "efron"]) == 0
"""
SLOW_TO_LOAD = {
    *(["ast"] if sys.version_info < (3, 14) else []),  # From then on, `typing` needs it.
    *("csv", "dataclasses", "inspect", "json", "logging", "shutil", "uuid"),
    *("gamesolve._display", "gamesolve._text.source", "gamesolve.dice._design"),
    "gamesolve.dice.catalog",
}


def run_afresh(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True)


def modules_loaded_by(code):
    script = f"""
import contextlib, io, sys
before = set(sys.modules)
import gamesolve as gs
{code}
print(*set(sys.modules) - before)
"""
    return set(run_afresh(script).split())


@pytest.mark.parametrize("code", ["", SOLVE], ids=["import", "solve"])
def test_no_other_package_is_loaded(code):
    packages = {name.partition(".")[0] for name in modules_loaded_by(code)}
    assert packages - sys.stdlib_module_names == {"gamesolve"}


@pytest.mark.parametrize(
    ("code", "unused"),
    [
        ("dir(gs)", {"gamesolve.coins", "gamesolve.dice", "gamesolve.zerosum"}),
        ("gs.coins.solve([6, 9, 1, 2]).turns[0]", {"gamesolve.dice"}),
        ("gs.dice.duel([1, 4], [2, 3]).probability", {"gamesolve.coins"}),
        ("gs.dice.DiceSet({'a': [1, 4], 'b': [2.5, 3]}).has_cycle", {"gamesolve.coins"}),
    ],
)
def test_a_small_question_loads_only_what_it_needs(code, unused):
    assert modules_loaded_by(code) & (SLOW_TO_LOAD | unused) == set()


def test_a_command_loads_no_other():
    code = """
from gamesolve._cli import main
with contextlib.redirect_stdout(io.StringIO()):
    assert main(["coins", "6", "9", "1"]) == 0
"""
    unused = {"gamesolve.dice", "gamesolve._cli.play", "gamesolve._display", "json", "shutil"}
    assert modules_loaded_by(code) & unused == set()


def test_names_are_listed_before_they_are_loaded():
    run_afresh("""
import gamesolve as gs
assert set(gs.__all__) <= set(dir(gs))
for package in gs.coins, gs.dice, gs.zerosum:
    assert set(package.__all__) <= set(dir(package)) and not hasattr(package, "unheard")
assert type(gs.dice.third_die([2, 2, 5], [2, 3, 3], 6)).__module__ == "gamesolve.dice"
from gamesolve.dice import *
from gamesolve import *
assert catalog.EFRON.has_cycle and BattleDice.__module__ == "gamesolve"
""")


@pytest.mark.parametrize("name", ["turns_long", "cycle_design", "equilibrium", "battle_dice"])
def test_a_pickle_loads_its_own_class(name):
    path = ROOT / "tests" / "stored" / f"{name}.pickle"
    shown = run_afresh(f"import pickle; print(type(pickle.load(open({str(path)!r}, 'rb'))))")
    assert shown == f"{type(pickle.loads(path.read_bytes()))}\n"


def test_threads_may_race_to_load_the_parts():
    run_afresh("""
from concurrent.futures import ThreadPoolExecutor
from operator import attrgetter
import gamesolve as gs
names = "dice.parse coins.read BattleDice dice.catalog.EFRON dice.Design zerosum.solve".split() * 2
with ThreadPoolExecutor(len(names)) as pool:
    assert list(pool.map(lambda name: attrgetter(name)(gs), names)) == [*attrgetter(*names)(gs)]
""")


def test_the_widgets_say_what_to_install():
    script = "import sys; sys.modules['anywidget'] = None; import gamesolve as gs; gs.widgets"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr.endswith("needs anywidget; install it with: pip install anywidget\n")
    assert not hasattr(gs, "gadgets")


def test_the_version_is_the_crates():
    crate = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))
    assert gs.__version__ == crate["package"]["version"]
    assert f"\nversion: {gs.__version__}\n" in (ROOT / "CITATION.cff").read_text(encoding="utf-8")
    assert f"\n## {gs.__version__}\n" in (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")


def test_type_information_is_included():
    package = Path(gs.__file__).parent
    assert (package / "py.typed").is_file()
    assert (package / "_core" / "__init__.pyi").is_file()
