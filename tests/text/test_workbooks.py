"""A sheet reads as its CSV would, and a bad workbook is refused with its cause."""

import struct
import zipfile
from datetime import datetime
from fractions import Fraction as F

import openpyxl
import pandas as pd
import pytest
import xlsxwriter
import xlwt

import gamesolve as gs
from interrupts import assert_interruptible

ROWS = [["Our dice"], [], ["name", "face1", "face2"], ["红", 0.1 + 0.2, 7], [], ["a, b", "3", -4]]
DICE = gs.dice.DiceSet({"红": [F(3, 10), 7], "a, b": [3, -4]})
FORMATS = ["xlsx", "xls", "ods"]


@pytest.fixture
def save(tmp_path):
    def save(kind, **sheets):
        path = tmp_path / f"book.{kind}"
        if kind == "xls":
            book = xlwt.Workbook()
            for title, rows in sheets.items():
                sheet = book.add_sheet(title)
                for at, row in enumerate(rows):
                    for place, cell in enumerate(row):
                        sheet.write(at, place, cell)
            book.save(path)
        else:
            with pd.ExcelWriter(path, engine="odf" if kind == "ods" else "openpyxl") as book:
                for title, rows in sheets.items():
                    frame = pd.DataFrame([dict(enumerate(row)) for row in rows], dtype=object)
                    frame.to_excel(book, sheet_name=title, header=False, index=False)
        return path

    return save


@pytest.mark.parametrize("kind", FORMATS)
def test_the_only_sheet_with_data(save, kind):
    assert gs.dice.read(save(kind, blank=[], dice=ROWS)) == DICE


@pytest.mark.parametrize("kind", FORMATS)
def test_no_sheet_with_data(save, kind):
    for sheets in ({"blank": []}, {"blank": [], "bare": []}):
        with pytest.raises(gs.InputError, match="no sheet with data"):
            gs.dice.read(save(kind, **sheets))


@pytest.mark.parametrize("kind", FORMATS)
def test_several_sheets(save, kind):
    path = save(kind, dice=ROWS, Münzen=[["value"], [6], [0.25]])
    assert gs.coins.read(path, sheet="münzen") == (6, F(1, 4))
    with pytest.raises(gs.InputError, match=r"several sheets.*sheet= for 'dice', 'Münzen'"):
        gs.dice.read(path)


def test_a_sheet_by_place(save, tmp_path):
    path = save("xlsx", a=[[1]], b=[[2]])
    assert gs.coins.read(path, sheet=1) == (2,)
    with pytest.raises(gs.InputError, match="no sheet 2"):
        gs.coins.read(path, sheet=2)
    (path := tmp_path / "coins.csv").write_text("1 2")
    with pytest.raises(gs.InputError, match="not a workbook"):
        gs.coins.read(path, sheet=0)


@pytest.mark.parametrize("cell", ["#DIV/0!", True])
def test_a_cell_without_a_number_is_not_padding(save, cell):
    with pytest.raises(gs.InputError, match=r"sheet 'dice', cell B3: .* not a (finite )?number"):
        gs.dice.read(save("xlsx", dice=[["A", "B"], [1, 2], [3, cell]]))


@pytest.mark.parametrize("kind", FORMATS)
def test_a_damaged_workbook(save, kind):
    path = save(kind, dice=ROWS)
    path.write_bytes(path.read_bytes()[:700])
    with pytest.raises(gs.InputError, match="is a damaged"):
        gs.dice.read(path)


def test_an_encrypted_workbook(save):
    path = save("xls", dice=ROWS)
    # In place of the record after the first, one that says that the rest is encrypted.
    plain, encrypted = (struct.pack("<3H", kind, 2, x) for kind, x in ((0xE1, 1200), (0x2F, 1)))
    path.write_bytes(path.read_bytes().replace(plain, encrypted, 1))
    with pytest.raises(gs.InputError, match="is an encrypted"):
        gs.dice.read(path)


def test_a_far_off_cell(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save(path := tmp_path / "far.xlsx")
    with pytest.raises(gs.LimitError, match="far-off cells"):
        gs.coins.read(path)


def with_content(path, old, new):
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    assert old in parts["content.xml"]
    with zipfile.ZipFile(path, "w") as book:
        for name, xml in parts.items():
            book.writestr(name, xml.replace(old, new))
    return path


def test_a_cell_that_repeats_without_end(save):
    path = save("ods", coins=[[1]])
    with_content(path, b"<table:table-row", b'<table:table-row table:number-rows-repeated="9999"')
    with_content(
        path, b"<table:table-cell", b'<table:table-cell table:number-columns-repeated="9999"'
    )
    with pytest.raises(gs.LimitError, match="far-off cells"):
        gs.coins.read(path)


def with_cells(path, rows):
    """Each cell as pandas 2.1 writes it, with an `office:value` whatever its type."""
    kinds = {str: "string", int: "float", bool: "boolean"}

    def cell(value):
        attributes = f'office:value-type="{kinds[type(value)]}" office:value="{value}"'
        return f"<table:table-cell {attributes}><text:p>{value}</text:p></table:table-cell>"

    xml = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    return with_content(path, b"<table:table-row>", f"{xml}<table:table-row>".encode())


def test_texts_and_blanks_in_the_attribute_for_numbers(save):
    path = with_cells(save("ods", dice=[[3]]), [["a", "b &amp; c", ""], [7, 4, ""], [2, "", ""]])
    assert gs.dice.read(path) == gs.dice.DiceSet({"a": [7, 2, 3], "b & c": [4]})
    path = with_cells(save("ods", dice=[["x", 3, 5]]), [["name", "f1", "f2"], ["007", 1, 8]])
    assert gs.dice.read(path) == gs.dice.DiceSet({"007": [1, 8], "x": [3, 5]})


def test_a_truth_value_in_the_attribute_for_numbers(save):
    path = with_cells(save("ods", dice=[[3]]), [["a", "b"], [7, 4], [2, True]])
    with pytest.raises(gs.InputError, match=r"cell B3: .*True.* not a number"):
        gs.dice.read(path)


def test_ctrl_c_while_a_workbook_is_opened(save):
    # The budget stops a read of the archive, which must not pass for damage.
    path = save("ods", coins=[[1]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book:  # noqa: SIM117
        with book.open("padding.xml", "w") as part:
            part.writelines(bytes(2**20) for _ in range(250))
    assert_interruptible(lambda: gs.coins.read(path))


def test_a_formula_that_was_never_worked_out(save, tmp_path):
    rows = [["A", "B"], [1, 2], [3, "=1+1"]]
    with xlsxwriter.Workbook(by_xlsxwriter := tmp_path / "written.xlsx") as book:
        sheet = book.add_worksheet()
        for at, row in enumerate(rows):
            sheet.write_row(at, 0, row)
    ods = with_content(
        save("ods", dice=[*rows[:2], [3, 77]]),
        b'office:value-type="float" office:value="77"',
        b'table:formula="of:=1+1"',
    )
    xls = save("xls", dice=[*rows[:2], [3, xlwt.Formula("1+1")]])
    for path in (by_xlsxwriter, save("xlsx", dice=rows), xls, ods):
        with pytest.raises(gs.InputError, match=r"cell B3: .*never worked out; open .* save it"):
            gs.dice.read(path)
        assert gs.dice.read(path, columns=["A"]) == gs.dice.DiceSet({"A": [1, 3]})


@pytest.mark.parametrize("kind", FORMATS)
def test_a_number_that_fills_its_digits_is_a_fraction(save, kind):
    cells = [1 / 3, 0.166666666666667, 1 / 27, -22 / 7, 0.333, 0.123456789012345, 1e20]
    coins = (F(1, 3), F(1, 6), F(1, 27), F(-22, 7), F("0.333"), F("0.123456789012345"), 10**20)
    assert gs.coins.read(save(kind, coins=[cells])) == coins
    path = save(kind, dice=[["name", 1, 6], ["low", 2 / 3, 1 / 3]])
    assert gs.dice.read(path) == gs.dice.DiceSet({"low": [1, 1, 6]})


def test_an_error_in_a_part_that_is_not_read(tmp_path):
    book = xlwt.Workbook()
    book.add_sheet("coins").write(0, 0, 6)
    book.add_sheet("notes").row(0).set_cell_error(0, "#DIV/0!")
    book.save(path := tmp_path / "book.xls")
    assert gs.coins.read(path, sheet="coins") == (6,)


def test_a_first_coin_that_became_a_date_is_not_a_header(save):
    with pytest.raises(gs.InputError, match=r"A2.*not a number"):
        gs.coins.read(save("xlsx", coins=[["value"], [datetime(2026, 1, 2)], [3], [5]]))


def test_a_text_pasted_into_one_column(save):
    path = save("xlsx", dice=[["# Our dice"], ["red: 4, 4, 9"], ["blue: 2, 7, 7"]])
    assert gs.dice.read(path) == gs.dice.DiceSet({"red": [4, 4, 9], "blue": [2, 7, 7]})


def test_a_workbook_that_unpacks_to_too_much(save):
    path = save("xlsx", dice=ROWS)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as book:  # noqa: SIM117
        with book.open("padding.xml", "w") as part:
            part.writelines(bytes(2**20) for _ in range(257))
    with pytest.raises(gs.LimitError, match="256 MiB"):
        gs.dice.read(path)
