"""However a map is drawn or saved, it is read as the same grid or refused with the cause."""

import csv
import io
import re

import pytest

from engine.board.grid import LETTERS
from engine.editor.draft import from_sections
from engine.editor.review import as_reading
from engine.rulesets import RULESETS
from engine.uploads.decoding import MOST_BYTES, decoded
from engine.uploads.errors import Unusable
from engine.uploads.grid import read_grid
from engine.uploads.reading import looks_like_content, read_content
from locales.speaker import Speaker

OPEN = [
    "S..#....S.",
    "....+.....",
    "..........",
    ".##...#...",
    ".#....+..+",
    "......#...",
    "...+......",
    "S.......S.",
    "....#.....",
]
WALLED = ["#" * 12, *(f"#{row}#" for row in OPEN), "#" * 12]
EDGED = ["." * 12, *(f".{row}." for row in OPEN), "." * 12]
HERBS = [row.replace("+", "H", 1) for row in OPEN]
FIELD = [*(f"{n:.<24}" for n in "123"), *["." * 24] * 20, "." * 22 + "+2"]


def drawn(rows, between="", before=lambda n: "", after=lambda n: ""):
    return "".join(f"{before(n)}{between.join(row)}{after(n)}\n" for n, row in enumerate(rows, 1))


def sheet(rows, delimiter=",", floor="", letters=None, title=None, margin=0, quoting=csv.QUOTE_MINIMAL):
    cells = [[floor if mark == "." else mark for mark in row] for row in rows]
    if letters:
        cells = [["", *letters[: len(rows[0])]], *([str(n), *row] for n, row in enumerate(cells, 1))]
    blank = [""] * len(cells[0])
    cells = [*([[title, *blank[1:]]] if title else []), *[blank] * margin, *cells, *[blank] * margin]
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting).writerows([""] * margin + row for row in cells)
    return file.getvalue()


def header(rows, alphabet, between=""):
    return f"   {between.join(LETTERS[alphabet][: len(rows[0])])}\n"


FORMS = {
    "plain": drawn,
    "lower case": lambda rows: drawn(rows).lower(),
    "spaced": lambda rows: drawn(rows, " "),
    "spaces after": lambda rows: drawn(rows, after=lambda n: " " * (n % 3)),
    "tab after": lambda rows: drawn(rows, after=lambda n: "\t"),
    "indented": lambda rows: drawn(rows, before=lambda n: "\t"),
    "blank lines": lambda rows: "\n\n" + drawn(rows, after=lambda n: "\n  "),
    "no last line end": lambda rows: drawn(rows).rstrip(),
    "CRLF": lambda rows: drawn(rows).replace("\n", "\r\n"),
    "CR": lambda rows: drawn(rows).replace("\n", "\r"),
    "title": lambda rows: "Старый завод, 2 этаж\n\n" + drawn(rows),
    "heading": lambda rows: "# Old mill\n==========\n" + drawn(rows),
    "legend": lambda rows: drawn(rows) + "\n# wall, + barrier, S start\n",
    "short title": lambda rows: "HQ\n" + drawn(rows),
    "legend with equals signs": lambda rows: drawn(rows) + "S = start\nH = herb\n",
    "code block": lambda rows: f"```\n{drawn(rows)}```",
    "autocorrected dots": lambda rows: drawn(rows).replace("...", "…"),
    "hard spaces": lambda rows: drawn(rows, "\xa0"),
    "labels": lambda rows: header(rows, "latin") + drawn(rows, before=lambda n: f"{n:2} "),
    "spaced labels": lambda rows: header(rows, "cyrillic", " ") + drawn(rows, " ", lambda n: f"{n:2} "),
    "row labels run in": lambda rows: drawn(rows, before=str),
    "row labels with dots": lambda rows: drawn(rows, before=lambda n: f"{n}. "),
    "row labels with bars": lambda rows: drawn(rows, " ", lambda n: f"{n} | "),
    "letters for rows": lambda rows: drawn(rows, before=lambda n: LETTERS["latin"][n - 1] + " "),
    "labels all round": lambda rows: header(rows, "latin", " ").join(
        ["", drawn(rows, " ", lambda n: f"{len(rows) + 1 - n} ", lambda n: f" {len(rows) + 1 - n}"), ""]
    ),
    "CSV": sheet,
    "CSV with dots": lambda rows: sheet(rows, floor="."),
    "quoted": lambda rows: sheet(rows, quoting=csv.QUOTE_ALL),
    "spaces after commas": lambda rows: sheet(rows).replace(",", ", "),
    "semicolons": lambda rows: sheet(rows, ";"),
    "sep=": lambda rows: "sep=;\n" + sheet(rows, ";"),
    "TSV": lambda rows: sheet(rows, "\t"),
    "escaped plus": lambda rows: sheet(rows).replace("+", "'+"),
    "a row a cell": lambda rows: "".join(f"{n},{row}\n" for n, row in enumerate(rows, 1)),
    "sheet with a title": lambda rows: sheet(rows, ";", title="Mill, upstairs"),
    "sheet with blank lines": lambda rows: sheet(rows).replace("\n", "\n\n"),
    "labelled sheet": lambda rows: sheet(rows, letters=LETTERS["latin"]),
    "numbered sheet": lambda rows: sheet(rows, letters=[str(n) for n in range(1, 40)]),
    "labelled in a margin": lambda rows: sheet(
        rows, ";", letters=LETTERS["cyrillic"], title="Двор", margin=2
    ),
    "dots in a margin": lambda rows: sheet(rows, floor=".", title="Yard", margin=1),
    "sheet with a wordy legend": lambda rows: (
        sheet(rows, letters=LETTERS["latin"])
        + ",,\n#,стена (из-за неё не видно).,\n+,«укрытие» на 20 ходов 🧱,\n"
    ),
    "sheet with a legend": lambda rows: sheet(rows, letters=LETTERS["latin"]) + ",,\n#,wall,\nS,start,\n",
    "numbers with a point": lambda rows: re.sub(r"(\d+)", r"\1.0", sheet(rows, letters=LETTERS["latin"])),
    "pasted and trimmed": lambda rows: sheet(rows, "\t", letters=LETTERS["latin"]).strip(),
    "each row trimmed": lambda rows: "\n".join(
        line.rstrip(",") for line in sheet(rows, letters=LETTERS["latin"]).split()
    ),
}


def read(text, name="map.txt"):
    data = text.encode() if isinstance(text, str) else text
    return read_content(decoded(data), name, RULESETS, "Unnamed")


def complaint(text, name="map.txt"):
    with pytest.raises(Unusable) as refused:
        read(text, name)
    assert Speaker("ru")(refused.value.reason)
    return Speaker("en")(refused.value.reason)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rows", [OPEN, WALLED], ids=["open", "walled"])
def test_every_ordinary_form_gives_the_same_map(rows, form):
    assert read(FORMS[form](rows)).rows == rows
    assert looks_like_content(decoded(FORMS[form](rows).encode()))


@pytest.mark.parametrize("form", FORMS)
def test_herbs_and_barricades_are_read_alike_in_every_form(form):
    for rows, ruleset in ((HERBS, "energy"), (FIELD, "frames")):
        reading = read(FORMS[form](rows))

        assert (reading.rows, list(reading.sections)) == (rows, [ruleset])


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("typed", ["ХС", "хс", "№S"])
def test_walls_and_starts_may_be_typed_on_a_russian_keyboard(form, typed):
    text = FORMS[form]([row.translate(str.maketrans("#S", typed)) for row in WALLED])

    assert read(text).rows == WALLED
    assert looks_like_content(decoded(text.encode()))


def test_a_first_row_of_russian_marks_is_no_title_and_the_reading_is_pointed_out():
    reading = read(drawn(["ХХХХСХХХХХ", *OPEN]))

    assert (reading.name, reading.rows) == ("map", ["####S#####", *OPEN])
    assert [*map(Speaker("en"), reading.notes)] == ["Russian letters were read as marks: Х → #, С → S."]


@pytest.mark.parametrize("form", [drawn, lambda rows: drawn(rows, " "), lambda rows: sheet(rows, ";")])
@pytest.mark.parametrize(
    "title",
    ["House 1", "HQ 2", "B 52", "D2", "Дом №1", "Цех 1 2 3", "Дно", "Сход 2", "SOS", "1812", "Этаж 1,2"],
)
def test_a_title_may_end_in_a_number_or_be_spelt_with_marks(form, title):
    reading = read(f"{title}\n{form(OPEN)}")

    assert (reading.name, reading.rows) == (title, OPEN)


@pytest.mark.parametrize(
    ("letters", "alphabet"),
    [
        ("ABCDEFGHIJKL", "latin"),
        ("АБВГДЕЁЖЗИЙК", "cyrillic"),
        ("AБBГДEЁЖЗИЙK", "cyrillic"),
        ("АБВГДЕЁЖЗИКЛ", "АБВГДЕЁЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
        ("абвгдежзиклм", "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
        ("ABCDEFGHJKLM", "ABCDEFGHJKLMNOPQRSTUVWXYZ"),
    ],
)
def test_a_map_keeps_the_letters_of_its_columns(letters, alphabet):
    for text in (sheet(WALLED, letters=letters), f"{letters}\n{drawn(WALLED)}"):
        reading = read(text)

        assert (reading.rows, reading.alphabet, reading.notes) == (WALLED, alphabet, [])
        assert reading.id != read(drawn(WALLED)).id
        assert {sections["maps"][reading.id]["alphabet"] for sections in reading.sections.values()} == {
            alphabet
        }


def test_a_map_keeps_its_letters_through_the_editor():
    sent, rules = read(sheet(OPEN, letters="АБВГДЕЖЗИК")), RULESETS["arena"]

    draft = from_sections("map", rules, sent.name, sent.sections["arena"], sent.id)

    assert as_reading(draft, RULESETS).sections == sent.sections


@pytest.mark.parametrize("form", ["numbered sheet", "letters for rows", "labels all round"])
def test_labels_that_a_battle_cannot_use_are_not_dropped_in_silence(form):
    [note] = read(FORMS[form](OPEN)).notes

    assert "will not use the file’s labels" in Speaker("en")(note)


def test_a_herb_may_be_typed_on_a_russian_keyboard():
    assert read(drawn(HERBS).replace("H", "н")).rows == HERBS


def test_cells_pasted_with_spaces_for_tabs_are_read_and_a_pasted_field_is_no_order():
    pasted = sheet(OPEN, "\t").replace("\r", "").replace("\t", " ").strip()

    assert read(pasted).rows == OPEN
    assert looks_like_content(pasted)
    assert looks_like_content(drawn(FIELD))


@pytest.mark.parametrize("form", FORMS)
def test_an_edge_of_bare_floor_is_kept_or_else_the_dots_that_are_asked_for_keep_it(form):
    text = FORMS[form](EDGED)
    try:
        assert read(text).rows == EDGED
    except Unusable:
        assert "put a dot in the map’s top left and bottom right cells" in complaint(text)
        dotted = ["@" + EDGED[0][1:], *EDGED[1:-1], EDGED[-1][1:] + "@"]
        assert read(FORMS[form](dotted).replace("@", ".")).rows == EDGED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16", "utf-16-be"])
def test_any_usual_encoding_gives_the_same_map_and_title(encoding):
    text = "\ufeff" * (encoding == "utf-16-be") + sheet(OPEN, ";", letters=LETTERS["cyrillic"], title="Ёлки")

    reading = read(text.encode(encoding), "map.csv")

    assert (reading.name, reading.rows) == ("Ёлки", OPEN)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "utf-16-le"])
@pytest.mark.parametrize("between", ["", " ", ";"])
@pytest.mark.parametrize("title", ["Двор", "Я", "Дом №1", "«ЦЕХ»"])
def test_a_map_that_reads_like_no_language_is_decoded_rightly(title, between, encoding):
    text = f"{title}\n" + drawn(OPEN, between).translate(str.maketrans("#S", "ХС"))

    assert decoded(text.encode(encoding)) == text


def test_a_map_is_named_by_its_title_or_else_by_its_file():
    assert read("# Old mill\n" + drawn(OPEN)).name == "Old mill"
    assert read(drawn(OPEN), "old_mill.txt").name == "old mill"
    assert read(drawn(OPEN), "").name == "Unnamed"


@pytest.mark.parametrize(
    ("rows", "letters"), [(OPEN, LETTERS["latin"]), (EDGED, LETTERS["latin"]), (WALLED, None)]
)
def test_a_legend_beside_a_sheets_map_is_left_out(rows, letters):
    legend = ["Legend,", "#,wall", "S,a start", *[","] * len(rows)]
    lines = sheet(rows, letters=letters, title="Mill").split()

    reading = read("".join(f"{line},,{entry}\n" for line, entry in zip(lines, legend, strict=False)))

    assert (reading.name, reading.rows) == ("Mill", rows)


@pytest.mark.parametrize("letters", [None, LETTERS["latin"]])
def test_a_column_of_remarks_is_left_out_and_a_word_on_the_map_is_not(letters):
    lines = sheet(OPEN, letters=letters).split()

    assert read("".join(f"{line},checked\n" for line in lines)).rows == OPEN
    assert "unknown mark “LOW”" in complaint("\n".join(lines).replace("+", "low"))


def test_a_walled_map_is_lifted_out_of_its_sheets_margins():
    assert read(sheet(WALLED, title="Mill", margin=2)).rows == WALLED


def test_digits_are_marks_unless_they_count_the_rows():
    rows = ["1..2", "2...", "..3.", "1..1"]

    assert read_grid(drawn(rows), "#.123").rows(".123") == rows
    assert read_grid(drawn(rows, before=str), "#.123").rows(".123") == rows


def changed(rows, place, row):
    return [*rows[:place], row, *rows[place + 1 :]]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("place", [0, 4, -1])
def test_a_slip_in_any_form_is_refused_and_never_read_as_another_map(form, place):
    place %= len(WALLED)
    row = WALLED[place]

    assert "unknown mark “X”" in complaint(FORMS[form](changed(WALLED, place, f"{row[:3]}X{row[4:]}")))
    for ragged in (row[:3] + row[4:], f"{row[:3]}#{row[3:]}"):
        rows = [list(it) for it in changed(WALLED, place, ragged)]
        assert "ragged" in complaint(FORMS[form](["".join(it) for it in rows]))


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (
            "Mill\n\n" + drawn(changed(OPEN, 3, ".##...#..")),
            "Line 6: the rows are ragged: this one is 9 wide",
        ),
        (
            sheet(changed(OPEN, 3, ".##..#...")),
            "Line 4: the rows are ragged: this one is 9 wide, and should be 10",
        ),
        (
            drawn(changed(OPEN, 1, "....W.....")),
            "Line 2: unknown mark “W” in column 5. The marks are # + . S",
        ),
        (drawn(changed(OPEN, 0, "XXXXXXXXXX")), "Line 1: unknown mark “X” in column 1"),
        (sheet(OPEN).replace("+", "##", 1), "Line 2: unknown mark “##” in column 5"),
        (drawn(OPEN).replace("S", ".", 3), "Line 8: too few starts: the map has 1, and needs at least 2"),
        (drawn(["S#......S.", "##..+.....", *OPEN[2:]]), "Line 1: The start on A1, in row 1, is walled in"),
        (drawn(OPEN).replace("S", "1"), "Line 1: unknown mark “1” in column 1. The marks are # + . S"),
        (drawn(FIELD).replace("3", "4"), "Line 3: unknown mark “4” in column 1. The marks are . + 1 2 3"),
        (drawn(["+" + "." * 21] * 22), "Each side of a field is 24 to 30"),
        (drawn(["S" + "." * 199] * 200), "The map is 200×200"),
        ("." * 5001, "Line 1: this line is too long"),
        (",,,,,,,,,\n" + sheet(OPEN), "Line 1: this empty row may be floor"),
        (sheet([f".{row}" for row in OPEN]), "The first column is empty"),
        (sheet(EDGED, "\t").strip(), "Line 1: this row is short. A message loses"),
        (
            drawn(OPEN, before=lambda n: f"{n + (n > 4)} "),
            "Line 5: the row is labelled 6, where 5 was expected",
        ),
        (
            sheet(OPEN, letters=LETTERS["latin"]).replace("3,", "#REF!,"),
            "Line 4: the row is labelled #REF!, where 3 was expected",
        ),
        ("Mill,,,\n,,,,,,,,,\n" + sheet(OPEN), "Line 2: this empty row may be floor, or just a gap"),
        (sheet(OPEN) + ",,,,,,,,,", "Line 10: this empty row may be floor, or just a gap"),
        (sheet(OPEN).replace("\r", ","), "The last column is empty"),
        (drawn(WALLED).replace(".", " "), "Draw it with dots"),
        ("Dear diary,\nnothing happened.", "There is no map here"),
        ("\n\n", "There is no map here"),
        ("A B C D E F G H", "There is no map here"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (b"." * (MOST_BYTES + 1), "the most is 256 KB"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) and "\n" not in value else "",
)
def test_an_error_names_the_line_and_the_cause(text, says):
    assert says in complaint(text)


@pytest.mark.parametrize("side", [16, 24])
def test_the_advice_on_a_foreign_mark_names_walls_and_starts_whichever_rules_fit(side):
    assert "# is a wall, and S is a start" in complaint(drawn(changed(["." * side] * side, 3, "@" * side)))


@pytest.mark.parametrize(
    "order",
    ["Ж1, Ж2, ЖЗ, Ё4,Е5", "draw,\nmove to F7,\nsnap shot at Boris;\nend.", "А1, Б2, В3, Г4,\n" * 4, "..."],
)
def test_an_order_is_not_taken_for_a_map(order):
    assert not looks_like_content(order)
