"""Files of each kind with other separators, letter cases and encodings, titles and empty rows."""

from fractions import Fraction as F

import pytest

import gamesolve as gs

RED_BLUE = {"Rot": [F(1, 2), 4], "Grün": [2, 7]}
LOADED = {"A": [1, 6, 6, 6], "B": [1, 6]}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]


@pytest.fixture
def saved(tmp_path):
    def saved(text):
        for encoding in ENCODINGS:
            (path := tmp_path / "saved.csv").write_text(text, encoding, newline="\r\n")
            yield path

    return saved


@pytest.mark.parametrize(
    ("text", "options", "dice"),
    [
        ("Würfel der Klasse 7b\n\nName;Seite 1;Seite 2\nRot;0,5;4\n;;\nGrün;2;7", {}, RED_BLUE),
        ("Week 3 of 12\n\nRot\tGrün\n0,5\t2\n4\t7", {}, RED_BLUE),
        ("Meine Würfel;\nRot;Grün\n0,5;2\n;\n4;7", {}, RED_BLUE),
        ("Set 3 (May),,,\n,,,\nF1,F2,Colour,Note\n.5,4,Rot,won 3\n2,7,Grün,", {}, RED_BLUE),
        ("Table 2: our results\n“Rot” => 0,5; 4\n“Grün” => 2; 7", {}, RED_BLUE),
        ("Side Rot Grün\n1 .5 2\n2 4 7", {}, RED_BLUE),
        ("(1) Rot .5 4\n(2) Grün 2 7", {}, RED_BLUE),
        ("Nummer,Name,f1,f2\n0,Rot,.5,4\n1,Grün,2,7", {"columns": ["F1", "F2"]}, RED_BLUE),
        ('OUTPUT D{1/2,4} NAMED "Rot"\nOUTPUT D{2,7} NAMED "Grün"', {}, RED_BLUE),
        ("Side A B\n1 5 7\n2 6 8", {}, {"A": [5, 6], "B": [7, 8]}),
        ("No.,face1,face2\n0,5,6\n1,7,8", {}, {"A": [5, 6], "B": [7, 8]}),
        (";Side 1;Side 2\nAnn;1;2\nBob;7;8", {}, {"Ann": [1, 2], "Bob": [7, 8]}),
        ("Waffe;Schaden\nAxt;2D2\nDolch;d2 + 3", {}, {"Axt": [2, 3, 3, 4], "Dolch": [4, 5]}),
        ("Dés truqués\n\nDé\t1\t6\nA\t0,25\t0,75\nB\t0,5\t0,5", {}, LOADED),
        ("LOADED;;\n;;\nDIE;P(1);P(6)\nA;25,0%;75,0%\nB;50%;50%", {}, LOADED),
        ("name,1.0e+00,6.0e+00\nA,0.25,0.75\nB,0.5,0.5", {}, LOADED),
        ("Häufigkeit\nWürfel;1;6\nA;1;3\n;;\nB;1;1", {"layout": "weights"}, LOADED),
        ("Dado|Cara|Veces\nA|1|1\nA|6|3\n\nB|1|1\nB|6|1", {"layout": "long"}, LOADED),
        ("Results 2024\nDIE\tFACE\tCOUNT\nA\t1\t1\nA\t6\t3\nB\t1\t1\nB\t6\t1", {}, LOADED),
        ('{"Dice": [\n{"Faces": [1, 6], "Weights": [1, 3]},\n{"Faces": [1, 6]}]}', {}, LOADED),
    ],
)
def test_dice(saved, text, options, dice):
    for path in saved(text):
        assert gs.dice.read(path, **options) == gs.dice.DiceSet(dice)


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Münzen (in €)\n\nJahr;Wert\n1990;0,50 €\n;\n1991;2,25 €", "WERT"),
        ("Pièces\n\nValeur\n0,5\n2,25", "valeur"),
        ("INPUT : ARR[] = {0.5, 2.25}", None),
    ],
)
def test_coins(saved, text, column):
    for path in saved(text):
        assert gs.coins.read(path, column=column) == (F(1, 2), F(9, 4))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dado|Cara|Veces\nA|1|1\nA|6|3", 'layout="long"'),
        ("Würfel;1;2;6\nA;3;1;2\nB;1;0;5", 'layout="weights"'),
        ("die,face\nfox,1\nfox,2\nFOX.,3", "spelt almost alike"),
        ("die,face\nfox,1\nfox,2\nTotal,3", "sum them up"),
        ("id dark red\n0 15\n1 9", "a title|index"),
        ("Nr,red,blue\n1,4,2\n2,4,7 3,9,7", "no header"),
        (",,C\n1,2,3", "no name"),
    ],
)
def test_dice_that_are_refused(text, cause):
    with pytest.raises(gs.InputError, match=cause):
        gs.dice.parse(text)


def test_coins_that_are_refused():
    with pytest.raises(gs.InputError, match="decimal comma"):
        gs.coins.parse("Valeur\n0,5\n2,25", column=0)
    with pytest.raises(gs.InputError, match="column=1"):
        gs.coins.parse(printed := "   0\n0  6\n1  9")
    assert gs.coins.parse(printed.replace("0", "x", 1)) == (6, 9)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_an_encoding_that_must_be_named(tmp_path, encoding):
    (path := tmp_path / "dice.csv").write_text("Grün;2;4", encoding)
    with pytest.raises(gs.InputError, match="encoding="):
        gs.dice.read(path)
    assert gs.dice.read(path, encoding=encoding).names == ("Grün",)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1251", ("Красный", "Зелёный", "Синий")),
        ("shift_jis", ("あかいサイコロ", "みどりのサイコロ")),
        ("gbk", ("红色骰子", "绿色骰子", "蓝色骰子")),
        ("cp1252", ("£ die", "Zoë")),
        ("cp1252", ("Hélène", "Irène", "Marc")),
        ("cp1252", ("Loïc", "Noël")),
        ("cp1252", ("Þór", "rauður", "blár")),
        ("cp1252", ("João", "Conceição", "limão")),
    ],
)
def test_an_encoding_that_is_detected(tmp_path, encoding, names):
    (path := tmp_path / "dice.csv").write_text("".join(f"{x};2;4\n" for x in names), encoding)
    assert gs.dice.read(path).names == names


@pytest.mark.parametrize("count", [3, 500])
@pytest.mark.parametrize("item", ["Pen", "Crêpe"])
@pytest.mark.parametrize("price", ["£{}", "£ {}", "¥{}", "€{}", "{}¢", "{}\xa0€", "{}\xa0£"])
def test_prices_in_windows_1252(tmp_path, price, item, count):
    coins = [7 * x % 100 + 1 for x in range(count)]
    lines = "".join(f"{item};{price.format(coin)};40\n" for coin in coins)
    (path := tmp_path / "shop.csv").write_text(f"Item;Price;Stock\n{lines}", "cp1252")
    assert gs.coins.read(path, column="Price") == tuple(coins)
    with pytest.raises(gs.InputError, match="'Price', 'Stock' could be the coins"):
        gs.coins.read(path)


def test_a_named_encoding(tmp_path):
    (path := tmp_path / "dice.csv").write_text("красный;2;4", "cp1251")
    assert gs.dice.read(path, encoding="cp1251").names == ("красный",)
    for encoding in ("utf-8", "no such"):
        with pytest.raises(gs.InputError, match="encoding="):
            gs.dice.read(path, encoding=encoding)


def test_a_dos_file_in_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "coins.txt").write_bytes(b"6 9\r\n\x1a")
    assert gs.coins.read("~/coins.txt") == (6, 9)
