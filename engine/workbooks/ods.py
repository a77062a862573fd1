"""Finds the merged cells of an .ods file, which the library that reads its values does not report."""

import io
from collections import defaultdict
from xml.etree.ElementTree import Element, iterparse

Corner = tuple[int, int]

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def merged_ranges(content: bytes) -> dict[str, list[tuple[Corner, Corner]]]:
    """The first and the last cell of each range that holds something, by sheet."""
    ranges: dict[str, list[tuple[Corner, Corner]]] = defaultdict(list)
    sheet, top = "", 0
    for event, element in iterparse(io.BytesIO(content), ("start", "end")):
        if (event, element.tag) == ("start", f"{_TABLE}table"):
            sheet, top = element.get(f"{_TABLE}name", ""), 0
        elif (event, element.tag) == ("end", f"{_TABLE}table-row"):
            repeats = _number(element, "rows-repeated")
            ranges[sheet] += _in_row(element, range(top, top + repeats))
            top += repeats
            element.clear()
    return ranges


def _in_row(row: Element, tops: range) -> list[tuple[Corner, Corner]]:
    ranges, left = [], 0
    for cell in row:
        height, width = _number(cell, "rows-spanned"), _number(cell, "columns-spanned")
        lefts = range(left, left + _number(cell, "columns-repeated"))
        if height * width > 1 and any(cell.itertext()):
            ranges += [((y, x), (y + height - 1, x + width - 1)) for y in tops for x in lefts]
        left = lefts.stop
    return ranges


def _number(element: Element, name: str) -> int:
    return int(element.get(f"{_TABLE}number-{name}", 1))
