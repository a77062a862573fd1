"""Cells pasted into a message read the same whether each tab came as one space or as two."""

import pytest

from engine.rulesets import RULESETS
from engine.uploads.reading import looks_like_content, read_content

ROWS = ["S..#...S", "...#....", ".+....+.", "....##..", "..##....", ".+....+.", "....#...", "S...#..S"]
CELLS = "\n".join("\t".join(row).replace(".", "") for row in ROWS)
LABELLED = "\n".join(
    ["\t" + "\t".join("ABCDEFGH"), *(f"{n}\t{row}" for n, row in enumerate(CELLS.split("\n"), 1))]
)
SHEETS = {
    "bare": CELLS,
    "titled": f"Old mill\n{CELLS}",
    "titled in a cell": "Old mill" + "\t" * 7 + f"\n{CELLS}",
    "with a legend": f"Old mill\nby the river\n{CELLS}\n\nS start\n# wall",
    "labelled": f"Old mill\n{LABELLED}",
    "with guarded plus signs": CELLS.replace("+", "'+"),
    "with a stray line of spaces": CELLS.replace("\n", "\n   \n", 1),
    "dotted": "\n".join("\t".join(row) for row in ROWS),
}


@pytest.mark.parametrize("tab", [" ", "  "])
@pytest.mark.parametrize("sheet", SHEETS)
def test_pasted_cells_give_the_map(sheet, tab):
    message = SHEETS[sheet].replace("\t", tab).strip()

    assert looks_like_content(message)
    assert read_content(message, "", RULESETS, "Map").rows == ROWS
