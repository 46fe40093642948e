"""SVG files and matplotlib charts."""

import io
import pickle
import sys
from xml.etree import ElementTree

import numpy as np
import pytest
from matplotlib import pyplot
from matplotlib.figure import Figure

import gamesolve as gs
from display.gallery import ODD, RESULTS, View, result, svg_texts
from display.lab import need
from gamesolve.dice import DiceSet, catalog, d, duel

DRAWN = (
    *(gs.coins.Line, gs.coins.Circle, gs.coins.Rows, gs.coins.Solution, gs.coins.Review),
    *(gs.dice.Die, gs.dice.Duel, DiceSet, gs.dice.Design, gs.dice.CycleDesign),
    *(gs.coins.Table, gs.dice.Odds, gs.dice.Simulation, gs.dice.Realization),
)


@pytest.fixture
def ax():
    return Figure().subplots()


@pytest.mark.parametrize("name", RESULTS)
def test_drawings_stand_alone(name):
    shown = result(name)
    assert hasattr(shown, "to_svg") == isinstance(shown, DRAWN)
    if isinstance(shown, DRAWN):
        root = ElementTree.fromstring(shown.to_svg())
        elements = {node.tag.removeprefix("{http://www.w3.org/2000/svg}") for node in root.iter()}
        assert elements <= {"svg", "title", "g", "rect", "path", "text"}
        card = root.find("{*}rect")
        assert card.get("fill") == "#ffffff"
        assert float(card.get("width")) > float(root.get("width")) - 6


def test_saving(tmp_path):
    path = tmp_path / "odd.svg"
    document = ODD.to_svg(path)
    assert path.read_bytes() == document.encode()
    assert "<b>&amp;\"'" in svg_texts(document)
    assert d(6).to_svg(str(path)) == path.read_text(encoding="utf-8")
    with pytest.raises(TypeError, match="path must be"):
        d(6).to_svg(1)
    with pytest.raises(FileNotFoundError):
        d(6).to_svg(tmp_path / "missing" / "die.svg")


@pytest.mark.parametrize("kind", DRAWN)
def test_a_title_replaces_the_headline(kind):
    shown = next(shown for shown in map(result, RESULTS) if isinstance(shown, kind))
    own = ElementTree.fromstring(shown.to_svg()).findtext("{*}title")
    rest = svg_texts(shown.to_svg(title=""))
    assert svg_texts(shown.to_svg(title="Who <wins>\n& why?")) == ["Who <wins> & why?", *rest]
    assert " ".join(svg_texts(shown.to_svg())) == " ".join([own, *rest])


@pytest.mark.parametrize(
    ("save", "name", "pictures"),
    [
        (catalog.EFRON.to_svg, "a.svg", 1),
        (catalog.EFRON.to_net, "&lt;.svg", 1),
        (d(20).to_net, None, 1),
        (lambda path: catalog.EFRON.to_nets(path, per_sheet=1), "a.svg", 3),
        (catalog.EFRON.odds.to_latex, "a.tex", 0),
    ],
)
def test_a_saved_file_ends_a_cell_as_a_preview(save, name, pictures, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    document = save(name)
    view = View(document)
    assert len(view.drawings) == pictures
    assert ("Saved as '" in view.text) == bool(name)
    plain = pickle.loads(pickle.dumps(document))
    assert plain == document
    assert b"gamesolve" not in pickle.dumps(document)
    assert repr(plain) == repr(document)
    assert len(need("IPython.lib.pretty").pretty(document)) < 80


def test_a_title_is_bounded_text():
    assert len("".join(svg_texts(d(2).to_svg(title="x\0" * 10**5)))) < 1000
    with pytest.raises(TypeError, match="title must be"):
        d(2).to_svg(title=7)


@pytest.mark.parametrize("name", ["e.png", "e.PDF", "e.svg.jpg", "e.svgz", "e.tex"])
def test_a_name_that_promises_another_format_is_refused(tmp_path, name):
    (tmp_path / name).write_text("kept")
    with pytest.raises(gs.InputError, match=r"end it in \.svg"):
        catalog.EFRON.to_svg(tmp_path / name)
    assert (tmp_path / name).read_text() == "kept"


@pytest.mark.parametrize("name", ["e.SVG", "e", "e.xml", "p=0.5", "e.svg.tmp"])
def test_other_names_are_written(tmp_path, name):
    assert d(6).to_svg(tmp_path / name) == (tmp_path / name).read_text(encoding="utf-8")


def test_the_chart_of_odds(ax):
    assert catalog.EFRON.plot(ax) is ax
    assert np.array_equal(ax.images[0].get_array(), catalog.EFRON.odds.to_numpy())
    written = {text.get_position(): text.get_text() for text in ax.texts}
    assert written[1, 0] == "2/3\n66.7%"
    assert written[0, 1] == "1/3\n33.3%"


def test_new_axes_by_default():
    first, second = catalog.MIWIN.odds.plot(), duel(d(4), d(6)).plot()
    assert first.figure is not second.figure
    assert [label.get_text() for label in first.get_yticklabels()] == ["III", "IV", "V"]
    pyplot.close("all")


@pytest.mark.parametrize(
    ("rolls", "steps"),
    [
        ((1, 1), range(1, 21)),
        ((4, 2), range(1, 21)),
        ((50, 50), sorted([1, 50, *range(3, 61, 3)])),
    ],
)
def test_the_chart_of_a_duel(ax, rolls, steps):
    assert duel(d(4), d(6), rolls=rolls, ties="lose").plot(ax) is ax
    ratio = rolls[0] // rolls[1]
    assert list(ax.lines[0].get_xdata()) == [ratio * step for step in steps]
    assert list(ax.lines[0].get_ydata()) == [
        float(duel(d(4), d(6), rolls=(ratio * step, step), ties="lose").probability)
        for step in steps
    ]


def test_the_chart_of_a_duel_ends_before_sums_explode(ax):
    duel([3**power for power in range(60)], [5**power for power in range(40)]).plot(ax)
    assert 1 < len(ax.lines[0].get_xdata()) < 8


@pytest.mark.parametrize("ties", ["reroll", "half", "lose", "win"])
def test_the_chart_of_a_simulation(ax, ties):
    match = duel(d(2), d(3), ties=ties)
    assert match.simulate(5000, seed=2).plot(ax) is ax
    running, exact = ax.lines
    points = list(zip(*running.get_data(), strict=True))
    assert points[-1][0] == 5000
    for throws, share in points[:20] + points[::40]:
        assert share == float(match.simulate(throws, seed=2).share)
    assert set(exact.get_ydata()) == {float(match.probability)}


def test_a_simulation_of_nothing_but_ties_has_a_chart(ax):
    result("only ties").plot(ax).figure.savefig(io.BytesIO())
    assert len(ax.lines[0].get_xdata()) == 0


def test_a_legend_runs_from_left_to_right():
    ax = DiceSet({"שרה": [1, 4], "דן": [2, 3]}).duel("שרה", "דן").plot(Figure().subplots())
    assert ax.get_legend().get_texts()[0].get_text() == "\N{LEFT-TO-RIGHT MARK}שרה against דן"


def test_names_are_not_mathtext():
    dice = DiceSet({r"$\nonsense{$": [1, 4], "_\x00$^$": [2, 3]})
    left, right = Figure().subplots(1, 2)
    dice.plot(left)
    dice.duel(*dice.names).plot(right)
    dice.duel(*dice.names[::-1]).plot(right)
    left.figure.savefig(io.BytesIO())
    assert [text.get_text().strip("\u200e") for text in right.get_legend().get_texts()] == [
        r"$\nonsense{$ against _\x00$^$",
        r"_\x00$^$ against $\nonsense{$",
    ]


def test_refusals(ax, monkeypatch):
    with pytest.raises(gs.LimitError, match="2,000 dice"):
        DiceSet(np.ones((2001, 1), dtype=int)).plot(ax)
    with pytest.raises(TypeError, match="ax must be"):
        catalog.EFRON.plot(ax.figure)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(ImportError, match="pip install matplotlib"):
        duel(d(4), d(6)).plot()
