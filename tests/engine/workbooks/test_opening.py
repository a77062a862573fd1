"""A workbook gives the map that is typed in it, or is refused with the cause, and harms nothing."""

import asyncio
import io
import subprocess
import threading
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from engine.rulesets import RULESETS
from engine.uploads.errors import Unusable
from engine.uploads.reading import read_content
from engine.workbooks.limits import MOST_UNPACKED
from engine.workbooks.opening import MOST_WORKBOOK_BYTES, check_size, opened, opened_aside
from locales.speaker import Speaker
from tests.support.workbooks import cells_of, ods, xls, xlsx

MILL = ["S..#...S", "...#....", ".+....+.", "........", "..###...", ".+....+.", "....#...", "S...#..S"]
YARD = [row.replace("+", "#") for row in MILL]
FIELD = [*(f"{n:.<24}" for n in "123"), *["." * 24] * 20, "." * 22 + "+2"]
LEGEND = [["#", "wall"], ["S", "start"], ["+", "barrier"]]


def read(data, name="mill.xlsx", sheet=""):
    file = opened(data, name, sheet)
    return read_content(file.text, file.name, RULESETS, "Unnamed")


def complaint(data, sheet=""):
    with pytest.raises(Unusable) as refused:
        read(data, sheet=sheet)
    assert "content-" not in Speaker("ru")(refused.value.reason)
    return Speaker("en")(refused.value.reason)


def with_cell(rows, row, column, value):
    cells = cells_of(rows)
    cells[row][column] = value
    return cells


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_each_format_gives_a_titled_and_labelled_map_in_a_margin(write):
    labelled = [["", "", *"АБВГДЕЖЗ"], *(["", n, *row] for n, row in enumerate(cells_of(MILL), 1))]
    rows = [["", "Двор 2", *[""] * 8], [], *labelled]

    reading = read(write({"Лист1": rows}, merged=[(0, 0, 1, 9)]))

    assert (reading.name, reading.rows, reading.alphabet[:8]) == ("Двор 2", MILL, "АБВГДЕЖЗ")


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_numbers_are_marks(write):
    reading = read(write({"Sheet1": cells_of(FIELD)}))

    assert (reading.name, reading.rows) == ("mill", FIELD)


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_merged_wall_is_as_long_and_as_thick_as_it_looks(write):
    typed = ["S......S", "........", "..#.....", "........", "........", "#.......", "........", "S......S"]

    rows = read(write({"Sheet1": cells_of(typed)}, merged=[(2, 3, 2, 4), (5, 5, 0, 1)])).rows

    assert rows == [*typed[:2], "..###...", "..###...", "........", "##......", *typed[6:]]


def test_the_first_visible_map_is_read_and_another_can_be_asked_for():
    sheets = {"Legend": LEGEND, "Draft": cells_of(YARD), "Mill": cells_of(MILL), "Back yard": cells_of(YARD)}
    data = xlsx(sheets, hidden=["Draft"])

    first, other = opened(data, "maps.xlsx"), read(data, sheet="back  YARD")

    assert (first.name, read_content(first.text, "", RULESETS, "Map").rows) == ("Mill.csv", MILL)
    assert "also maps on: Back yard." in Speaker("en")(first.notes[1])
    assert (other.name, other.rows) == ("Back yard", YARD)
    assert complaint(data, "Draft") == "There is no sheet “Draft”. The sheets are: Legend, Mill, Back yard."


def test_text_under_a_workbooks_name_is_text():
    assert read("\n".join(MILL).encode(), "mill.xls").rows == MILL


@pytest.mark.parametrize(
    ("rows", "says"),
    [
        (with_cell(MILL, 2, 3, "#NAME?"), "Line 3: unknown mark “#NAME?” in column 4"),
        ([["", *row] for row in cells_of(MILL)], "The first column is empty"),
        ([], "Nothing is typed in this workbook"),
    ],
)
def test_what_is_wrong_with_a_sheet_is_named(rows, says):
    assert says in complaint(xlsx({"Sheet1": rows}))


@pytest.mark.parametrize("write", [xlsx, xls])
def test_a_workbook_that_is_cut_short_is_refused(write):
    assert "damaged" in complaint(write({"Sheet1": cells_of(MILL)})[:1500])


def test_a_workbook_with_a_password_is_not_called_damaged():
    parts = [name.encode("utf-16-le") for name in ("Workbook".ljust(16, "\0"), "EncryptedPackage")]

    assert "has a password" in complaint(xls({"Sheet1": [["S"]]}).replace(*parts))


@pytest.mark.parametrize("far", ["Z10000", "Z1000000", "XFD1048576"])
def test_a_stray_cell_far_away_is_refused_even_if_it_aborts_the_library(far):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[far] = "S"
    book.save(file)

    assert "more than 250,000 cells" in complaint(file.getvalue())


def test_a_workbook_has_a_limit_on_its_size_packed_and_unpacked():
    file = io.BytesIO(xlsx({"Sheet1": cells_of(MILL)}))
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/image1.bmp", bytes(MOST_UNPACKED))

    assert "is over 16 MB" in complaint(file.getvalue())
    check_size("Mill.XLSX", MOST_WORKBOOK_BYTES)
    for name, size in (("mill.xlsx", MOST_WORKBOOK_BYTES + 1), ("mill.csv", MOST_WORKBOOK_BYTES)):
        with pytest.raises(Unusable):
            check_size(name, size)


async def test_neither_the_event_loop_nor_a_text_file_waits_for_a_workbook(monkeypatch):
    may_run, run = threading.Event(), subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *args, **more: may_run.wait(20) and run(*args, **more))
    workbook = asyncio.create_task(opened_aside(xlsx({"Sheet1": cells_of(MILL)}), "mill.xlsx"))
    await asyncio.sleep(0)

    assert (await opened_aside(b"S.S", "row.txt")).text == "S.S"
    assert not workbook.done()
    may_run.set()
    assert (await workbook).text.startswith("S;;;#;;;;S\n")
