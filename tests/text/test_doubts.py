"""Each doubt refuses, and what its message says to pass gives the right result."""

import pytest

import gamesolve as gs

MAGIC = [[2, 4, 9], [1, 6, 8], [3, 5, 7]]
ROWS, COLUMNS = {"layout": "rows"}, {"layout": "columns"}


@pytest.mark.parametrize(
    ("text", "cause", "options", "dice"),
    [
        ("n,m\n1,2\n2,4\n3,9", "a die or an index", COLUMNS, {"n": [1, 2, 3], "m": [2, 4, 9]}),
        ("i,j\n0,2\n1,4", "a die or an index", COLUMNS, {"i": [0, 1], "j": [2, 4]}),
        ("cara,rojo\n1,2\n2,4\n3,9", "an index", {"columns": ["rojo"]}, {"rojo": [2, 4, 9]}),
        (",a,b\n7,2,1\n3,4,6", "an index", COLUMNS, {"a": [2, 4], "b": [1, 6]}),
        ("a,2,4,6\nb,1,6,7", "total", {"columns": [1, 2]}, {"a": [2, 4], "b": [1, 6]}),
        ("a,2,4,6\nb,1,6,7", "total", ROWS, {"a": [2, 4, 6], "b": [1, 6, 7]}),
        ("a,b\n2,1\n4,6\n6,7", "total", COLUMNS, {"a": [2, 4, 6], "b": [1, 6, 7]}),
        ("a,b,c\n2,1,3\n4,6,10", "sum them", {"columns": [0, 1]}, {"a": [2, 4], "b": [1, 6]}),
        ("name,a,b,cost\nfox,2,4,30", "other numbers", {"columns": [1, 2]}, {"fox": [2, 4]}),
        ("name,p,w,Max\nfox,2,4,4", "other numbers", {"columns": [1, 2]}, {"fox": [2, 4]}),
        ("Player,Face 1,Face 2\n7,2,9", "other numbers", {"name_column": 0}, {"7": [2, 9]}),
        ("Pupil,1,2\nAda,7,9", "a header", {"name_column": "pupil"}, {"Ada": [7, 9]}),
        (
            "name,f1,f2,,name,f1,f2\na,2,4,,b,1,6",
            "second table",
            {"columns": [1, 2]},
            {"a": [2, 4]},
        ),
        ("2 4\n1 6\n3 10", "sum them up", ROWS, [[2, 4], [1, 6], [3, 10]]),
        ("2 3\n2 4 9\n1 6 8", "count the dice", ROWS, [[2, 3], *MAGIC[:2]]),
        ("3 2 4 9\n2 1 6", "count of the faces", ROWS, [[3, 2, 4, 9], [2, 1, 6]]),
        ("Three Magic Cubes\n2 4 9\n1 6 8\n3 5 7", "a title", ROWS, MAGIC),
        ("The magic square\n2 4 9\n1 6 8\n3 5 7", "a title", ROWS, MAGIC),
        ("Ann Bob\n2 1\n4 6", "a title", COLUMNS, {"Ann": [2, 4], "Bob": [1, 6]}),
        ("# red blue\n2 1\n4 6", "a title", COLUMNS, {"red": [2, 4], "blue": [1, 6]}),
        ("red: 2 4\nteal: 3", "one face", ROWS, {"red": [2, 4], "teal": [3]}),
        ("teal,1,2,3\nred,4,4,9", "a header", ROWS, {"teal": [1, 2, 3], "red": [4, 4, 9]}),
        ("name,1,2\na,2,1\nb,1,1", "count", {"layout": "weights"}, {"a": [1, 1, 2], "b": [1, 2]}),
        ("name,1,2\na,60,40", "count", {"layout": "weights"}, {"a": {1: 60, 2: 40}}),
        ("Hero,a,b\nfox,0,5\nowl,3,4", "a row or a column", ROWS, {"fox": [0, 5], "owl": [3, 4]}),
        ("a,1\na,5\nb,2", "two dice are named", {"layout": "long"}, {"a": [1, 5], "b": [2]}),
    ],
)
def test_a_doubt_and_the_argument_that_settles_it(text, cause, options, dice):
    ((name, value),) = options.items()
    remedy = f'{name}="{value}"' if name == "layout" else f"{name}="
    with pytest.raises(gs.InputError, match=f"{cause}.*{remedy}"):
        gs.dice.parse(text)
    assert gs.dice.parse(text, **options) == gs.dice.DiceSet(dice)


@pytest.mark.parametrize(
    ("text", "cause", "mended"),
    [
        ('{"d3": 3, "d4": 4}', "one face in brackets", '{"d3": [3], "d4": [4]}'),
        ("die,face\nfox,1\nfox,5\nFox,6", "'Fox' and 'fox'", "die,face\nfox,1\nfox,5\nfox,6"),
        ("rot 4;4;9\nblau 2;7;7", "colon", "rot: 4;4;9\nblau: 2;7;7"),
        ("Class 7 2024\nred: 2 4 9", "'# ' before a title", "# Class 7 2024\nred: 2 4 9"),
        ("Ada 1-1-6-6\nBen 1 1 4 5", "not a number", "Ada 1 1 6 6\nBen 1 1 4 5"),
        ("Ada 1/1/6\nBen: 1 4 5", "a die or a title", "Ada: 1 1 6\nBen: 1 4 5"),
        ("Ada 116\nBen: 1 4 5", "a die or a title", "# Ada 116\nBen: 1 4 5"),
        ("B 3\nA: 4 4 0", "a die or a title", "B: [3]\nA: 4 4 0"),
        ('{"dice": null, "reason": "none", "players": 2, "sides": [1, 1]}', "no dice", "[1, 1]"),
        ('{"count": 11, "players": 3, "sides": [6, 6, 6]}', "no dice", '{"sides": [6, 6, 6]}'),
        ("Week 3\n2 4 9\n1 6 8", "delete the stray word", "2 4 9\n1 6 8"),
    ],
)
def test_a_doubt_that_only_the_text_can_settle(text, cause, mended):
    with pytest.raises(gs.InputError, match=cause):
        gs.dice.parse(text)
    assert len(gs.dice.parse(mended)) > 0


@pytest.mark.parametrize("options", [{"columns": [1, 2, 3]}, {"name_column": 0}])
def test_picking_columns_does_not_make_a_die_of_the_header(options):
    with pytest.raises(gs.InputError, match="a die or a header"):
        gs.dice.parse("Pupil,1,2,3\nAda,1,1,6\nBen,3,3,4", **options)


@pytest.mark.parametrize("first", ["5p 10p", "5p 10p 20p", "1.2.5", "1-1-1-6", "2026-01-02"])
def test_first_coins_that_are_mistyped_are_not_a_title(first):
    below = "4 9" if " " in first else "4\n9"
    with pytest.raises(gs.InputError, match="not a number"):
        gs.coins.parse(f"{first}\n{below}")


@pytest.mark.parametrize("title", ["Lesson 3", "Year 2024", "Class 7b", "2026-01-02", "2.1.26"])
def test_a_title_with_a_number(title):
    assert gs.dice.parse(f"{title}\nred: 2 4 9\nblue: 1 6 8").names == ("red", "blue")


def test_up_to_ten_bad_cells_are_listed():
    with pytest.raises(gs.InputError) as error:
        gs.dice.parse("name,f1,f2\n" + "".join(f"p{x},4,x{x}\n" for x in range(12)))
    assert [f"'x{x}'" in str(error.value) for x in range(12)] == [True] * 10 + [False] * 2


def test_the_column_of_names():
    text = "Zeit,Klasse,Wer,Seite 1,Seite 2\n9:14,sieben,Ann,2,4\n9:15,acht,Bo,1,6"
    for name_column in ("Wer", "wer", 2):
        assert gs.dice.parse(text, name_column=name_column).names == ("Ann", "Bo")
    assert gs.dice.parse("7,2,4\n8,1,6", name_column=0).names == ("7", "8")
    with pytest.raises(gs.InputError, match="leave out name_column"):
        gs.dice.parse(text, name_column=2, layout="columns")


def test_remarks_are_names_only_for_want_of_others():
    assert gs.dice.parse("Note,Colour,Face 1,Face 2\nfast,red,1,9").names == ("red",)
    assert gs.dice.parse("Title,Face 1,Face 2\nfast,1,9").names == ("fast",)


@pytest.mark.parametrize(
    ("header", "unit"), [("Preço", "R$"), ("Price", "USD "), ("Unit cost", "kr "), ("Value", "Rs.")]
)
def test_amounts_after_a_unit_are_not_passed_over_as_remarks(header, unit):
    text = f"Item,{header},Stock\nPen,{unit}5,40\nBook,{unit}3,12"
    with pytest.raises(gs.InputError, match="could be the coins; pick one with column="):
        gs.coins.parse(text)
    assert gs.coins.parse(text, column="Stock") == (40, 12)


def test_labels_that_end_in_a_number_are_not_amounts():
    assert gs.coins.parse("coin,value\nC17,5\nC23,3") == (5, 3)


def test_only_our_own_json_has_rules():
    dice = '"dice": {"": [1, 2], "b": {"0": 1, "1": 2}}'
    saved = gs.dice.parse(f'{{"rolls": 2, "ties": "half", {dice}}}')
    assert saved == gs.dice.DiceSet({"": [1, 2], "b": [0, 1, 1]}, rolls=2, ties="half")
    assert gs.dice.parse('{"rolls": 1000, "dice": {"a": [1, 2]}}').rolls == 1
