"""Frames, columns and mappings are read by the rules of the file that they came from."""

import io
from array import array
from collections import Counter
from decimal import Decimal
from fractions import Fraction as F

import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import sympy

import gamesolve as gs
from gamesolve.dice import DiceSet, Die

FOX_OWL = DiceSet({"fox": [0, 5, 7], "owl": [3, 4, 4]})
LOW_HIGH = DiceSet({"low": {1: 6, 2: 3, 3: 1}, "high": {1: 1, 2: 2, 3: 7}})


def frames_of(text):
    yield pd.read_csv(io.StringIO(text))
    yield pd.read_csv(io.StringIO(text)).convert_dtypes()
    yield pl.read_csv(text.encode())
    yield pl.read_csv(text.encode()).to_arrow()


@pytest.mark.parametrize(
    ("text", "layout", "dice"),
    [
        ("fox,owl\n0,3\n5,4\n7,4", None, FOX_OWL),
        ("fox,owl\n0.5,3\n5,4\n7,", None, DiceSet({"fox": [0.5, 5, 7], "owl": [3, 4]})),
        (",fox,owl\n0,0,3\n1,5,4\n2,7,4", None, FOX_OWL),
        ("index,fox,owl\n0,0,3\n1,5,4\n2,7,4", None, FOX_OWL),
        ("side,fox,owl\n1,0,3\n2,5,4\n3,7,4", None, FOX_OWL),
        ("fox,owl,notes\n0,3,\n5,4,worn\n7,4,", None, FOX_OWL),
        ("name,face1,face2,face3\nfox,0,5,7\nowl,3,4,4", None, FOX_OWL),
        ("face1,face2,face3,name\n0,5,7,fox\n3,4,4,owl", None, FOX_OWL),
        ("Hero,a,b,c\nfox,0,5,7\nowl,3,4,4", "rows", FOX_OWL),
        ("Hero,fox,owl\na,0,3\nb,5,4\nc,7,4", "columns", FOX_OWL),
        ("die,face,count\nfox,0,1\nfox,5,1\nfox,7,1\nowl,3,1\nowl,4,2", None, FOX_OWL),
        ("dé,côté\nfox,0\nfox,5\nfox,7\nowl,3\nowl,4\nowl,4", "long", FOX_OWL),
        ("name,1,2,3\nlow,0.6,0.3,0.1\nhigh,0.1,0.2,0.7", None, LOW_HIGH),
        ("face,low,high\n1,0.6,0.1\n2,0.3,0.2\n3,0.1,0.7", None, LOW_HIGH),
        ("name,1,2,3\nlow,6,3,1\nhigh,1,2,7", "weights", LOW_HIGH),
    ],
)
def test_a_frame_reads_as_its_file(text, layout, dice):
    assert gs.dice.parse(text, layout=layout) == dice
    for frame in frames_of(text):
        assert DiceSet(frame, layout=layout) == dice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Hero,a,b,c\nfox,0,5,7\nowl,3,4,4", "layout"),
        ("face,count\n1,2\n2,4", "layout"),
        ("name,1,2,6\nlow,3,1,2\nhigh,1,0,5", "layout"),
        ("name,f1,f2,total\nfox,1,2,3", "total"),
        ("name,f1,f2\nfox,1,2\nTotal,1,2", "sum them up"),
        ("fox,owl\n,3\n5,4", "fox"),
    ],
)
def test_a_frame_is_refused_as_its_file(text, cause):
    with pytest.raises(gs.InputError, match=cause):
        gs.dice.parse(text)
    for frame in frames_of(text):
        with pytest.raises(gs.InputError, match=cause):
            DiceSet(frame)


@pytest.mark.parametrize("names", [("die", "house"), ("1", "2"), ("mean", "nice"), ("A", "id")])
def test_a_frame_of_numbers_in_doubt_needs_its_layout(names):
    dice = dict(zip(names, [[2, 4, 9], [1, 6, 8]], strict=True))
    with pytest.raises(gs.InputError, match='layout="columns"'):
        DiceSet(pd.DataFrame(dice))
    assert DiceSet(pd.DataFrame(dice), layout="columns") == DiceSet(dice)


def test_names_on_the_rows_as_well_as_the_columns():
    rows, names = [[0, 5, 7], [3, 4, 4]], ["fox", "owl"]
    assert DiceSet(pd.DataFrame(rows, names, ["face1", "face2", "face3"])) == FOX_OWL
    assert DiceSet(pd.DataFrame(rows, names)) == FOX_OWL
    assert DiceSet(pd.DataFrame(rows, names, ["side 1", "side 2", "side 3"]).T) == FOX_OWL
    unclear = pd.DataFrame(rows, names, list("xyz"))
    with pytest.raises(gs.InputError, match="layout"):
        DiceSet(unclear)
    assert DiceSet(unclear, layout="rows") == DiceSet(unclear.T, layout="columns") == FOX_OWL


def test_narrow_floats_in_a_frame():
    dice = DiceSet({"fox": [0.1, 2.7]})
    lists = pl.Series([[0.1, 2.7]], dtype=pl.List(pl.Float32))
    assert DiceSet(pl.DataFrame({"name": ["fox"], "faces": lists})) == dice
    for kind in ("float16", "float32", "Float32"):
        assert DiceSet(pd.DataFrame({"fox": [0.1, 2.7, None]}, dtype=kind)) == dice


def test_what_a_library_adds_to_a_frame_is_no_die():
    frame = pd.DataFrame({"fox": [0, 5, 7], "owl": [3, 4, 4]}, index=[2, 0, 1])
    assert DiceSet(frame) == DiceSet(pa.Table.from_pandas(frame)) == FOX_OWL
    faces = {"x": [6, 2, 6]}
    by_pandas = pd.DataFrame(faces).groupby("x", as_index=False).size()
    for counted in (by_pandas, pl.DataFrame(faces).group_by("x").len()):
        with pytest.raises(gs.InputError, match="other numbers"):
            DiceSet(counted)
        assert [*DiceSet(counted, layout="weights").values()] == [Die(faces["x"])]


def test_the_columns_of_a_frame_can_be_picked():
    for frame in frames_of("cost,who,a,b,c\n30,fox,0,5,7\n20,owl,3,4,4"):
        assert DiceSet(frame, columns=["a", "b", "c"], name_column="who") == FOX_OWL
        assert DiceSet(frame, columns=[2, 3, 4], name_column=1) == FOX_OWL


def test_chances_beside_an_index_of_faces():
    chances = pd.DataFrame({"low": [0.6, 0.3, 0.1], "high": [0.1, 0.2, 0.7]}, index=[1, 2, 3])
    assert DiceSet(chances) == DiceSet(chances.T) == DiceSet(chances, layout="weights") == LOW_HIGH


def test_layouts_of_an_array():
    rows = np.array([[0, 5, 7], [3, 4, 4]])
    for columns in (rows.T, rows.T.astype(float), rows.T.tolist(), pd.DataFrame(rows.T)):
        assert [*DiceSet(columns, layout="columns").values()] == [*FOX_OWL.values()]
    assert DiceSet([[1, 6], [3, 1]], layout="weights") == DiceSet([{1: 3, 6: 1}])
    assert DiceSet([("x", 1), ("x", 6)], layout="long") == DiceSet({"x": [1, 6]})
    with pytest.raises(gs.InputError, match="leave it out"):
        DiceSet(FOX_OWL, layout="rows")


@pytest.mark.parametrize("name", [None, "value", "pips"])
@pytest.mark.parametrize("fox", [[1, 1, 6, 3], [1, 2, 2, 3], [F(1, 2), 1, 3, 3]])
def test_a_frame_of_counts_is_not_read_as_faces(fox, name):
    dice = {"fox": fox, "owl": [1, 3, 3, 3]}
    counts = pd.DataFrame({die: Counter(faces) for die, faces in dice.items()}).rename_axis(name)
    for frame in (counts, counts.fillna(0)):
        with pytest.raises(gs.InputError, match='layout="weights" for counts'):
            DiceSet(frame)
        assert DiceSet(frame, layout="weights") == DiceSet(dice)


def test_every_level_of_an_index_is_read():
    long = pd.DataFrame({"die": [*"aab"], "face": [1, 6, 3], "count": [2, 1, 3]})
    grouped = long.set_index(["die", "face"])
    dice = DiceSet({"a": [1, 1, 6], "b": [3, 3, 3]})
    assert DiceSet(grouped) == DiceSet(grouped, layout="long") == dice
    with pytest.raises(gs.InputError, match="has no name"):
        DiceSet(pd.DataFrame({"face1": [2, 1], "face2": [4, 6]}, index=["Ada", None]))


def test_the_margins_of_frames():
    for ours, theirs in zip(frames_of("a\n5\n2"), frames_of("b\n1\n3"), strict=True):
        assert gs.dice.margins(ours, theirs) == (2,)


def test_a_filtered_frame_of_faces():
    frame = pd.DataFrame({"fox": [0, 5, 7], "owl": [3, 4, 4]}, index=[7, 3, 5])
    assert DiceSet(frame, layout="columns") == DiceSet(frame.rename_axis("id")) == FOX_OWL
    named = pd.DataFrame({"name": ["fox", "owl"], "a": [0, 3], "b": [5, 4], "c": [7, 4]}, [2, 9])
    assert DiceSet(named) == FOX_OWL


def test_a_series_of_counts_is_not_read_as_faces():
    frame = pd.DataFrame({"x": [6, 1, 6, 6, 1, 6]})
    for counts in (frame.groupby("x").size(), frame.x.value_counts(), pd.Series({1: 2, 6: 4})):
        with pytest.raises(gs.InputError, match=r"to_list\(\).*to_dict\(\)"):
            Die(counts)
        assert Die(counts.to_dict()) == Die(frame.x) == Die(frame.x.sort_values())
    with pytest.raises(gs.InputError, match="to_dict"):
        Die(pd.Series({F(1, 2): 3, F(3, 2): 1}))
    assert Die(frame.x[frame.x > 1]).faces == (6, 6, 6, 6)


@pytest.mark.parametrize(
    "column",
    [
        pl.Series([0.1, 2.7], dtype=pl.Float32),
        pl.Series([0.1, 2.7]),
        pl.Series([Decimal("0.1"), Decimal("2.7")]),
        pd.Series([0.1, 2.7], dtype="Float32"),
        pd.Series([0.1, 2.7], dtype="float32[pyarrow]"),
        pa.array([0.1, 2.7], pa.float32()),
        pa.array([0.1, 2.7], pa.float32()).dictionary_encode(),
        pa.array(np.array([0.1, 2.7], "float16")),
        pd.Series([0.1, 2.7], dtype="float16"),
        pd.Series([0.1, 2.7], dtype="float32").astype("category"),
        pa.chunked_array([[0.1], [2.7]]),
        memoryview(array("f", [0.1, 2.7])),
    ],
    ids=type,
)
def test_a_float_is_the_decimal_that_it_prints_as(column):
    assert Die(column).faces == gs.coins.Line(column).coins == (F(1, 10), F(27, 10))
    assert gs.coins.margin(column) == F(26, 10)


@pytest.mark.parametrize("column", [pa.array, pl.Series])
def test_a_gap_in_a_column(column):
    assert gs.coins.margin(column([6, 9, 1])) == -2
    for read in (gs.coins.margin, gs.coins.Line, Die):
        with pytest.raises(gs.InputError, match=r"\[1\] is missing"):
            read(column([6, None, 1]))


def test_chances_become_the_least_whole_counts():
    for chances in ((0.25, 0.75), (F(1, 4), F(3, 4)), (Decimal("0.5"), Decimal("1.5"))):
        assert Die(dict(zip((1, 6), chances, strict=True))).faces == (1, 6, 6, 6)
    assert Die({1: 2, 6: 2.0}).faces == (1, 1, 6, 6)


def test_matrices_of_other_libraries():
    rows = [[2, -1], [-1, F(1, 2)]]
    columns = {"a": [2, -1], "b": [-1.0, 0.5]}
    for matrix in (sympy.Matrix(rows), pl.DataFrame(columns), pa.table(columns)):
        assert gs.zerosum.solve(matrix).value == gs.zerosum.solve(rows).value
    for text in ("1 2", [["1", "2"]]):
        with pytest.raises(TypeError) as error:
            gs.zerosum.solve(text)
        assert "parse" not in str(error.value)


def test_edges_of_other_libraries():
    pairs = [("a", "b"), ("b", "c"), ("c", "a")]
    frame = pl.DataFrame(pairs, orient="row")
    assert gs.dice.realize(frame) == gs.dice.realize(nx.DiGraph(pairs).edges)
    for edges in (
        nx.Graph(pairs).edges,
        nx.Graph(pairs).edges(["a"]),
        nx.MultiGraph(pairs).edges(),
    ):
        with pytest.raises(TypeError, match="undirected"):
            gs.dice.realize(edges)


def test_a_graph_of_floats_can_be_saved():
    file = io.BytesIO()
    nx.write_graphml(gs.dice.catalog.EFRON.to_networkx(exact=False), file)
    assert nx.parse_graphml(file.getvalue()).edges["A", "B"] == {"probability": 2 / 3}
