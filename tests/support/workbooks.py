"""Writes small workbooks, each format with a library other than the one that reads it."""

import io

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import CoveredTableCell, Table, TableCell, TableRow
from odf.text import P


def cells_of(rows):
    """As they are typed: floor is left empty, and a digit becomes a number."""
    return [[int(mark) if mark.isdecimal() else mark.strip(".") for mark in row] for row in rows]


def xlsx(sheets, merged=(), hidden=()):
    """`merged` holds the top, bottom, left and right of ranges on each sheet, from 0."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for y, x, value in _filled(rows):
            sheet.cell(y + 1, x + 1, value)
        for top, bottom, left, right in merged:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(file)
    return file.getvalue()


def xls(sheets, merged=()):
    book, file = xlwt.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name, cell_overwrite_ok=True)
        for corners in merged:
            sheet.merge(*corners)
        for y, x, value in _filled(rows):
            sheet.write(y, x, value)
    book.save(file)
    return file.getvalue()


def ods(sheets, merged=()):
    book, file = OpenDocumentSpreadsheet(), io.BytesIO()
    spans = {(top, left): (bottom - top + 1, right - left + 1) for top, bottom, left, right in merged}
    covered = {
        (y, x)
        for top, bottom, left, right in merged
        for y in range(top, bottom + 1)
        for x in range(left, right + 1)
    } - spans.keys()
    for name, rows in sheets.items():
        book.spreadsheet.addElement(table := Table(name=name))
        for y, values in enumerate(rows):
            table.addElement(row := TableRow())
            for x, value in enumerate(values or [""]):
                row.addElement(
                    CoveredTableCell() if (y, x) in covered else _ods_cell(value, spans.get((y, x)))
                )
    book.save(file)
    return file.getvalue()


def _ods_cell(value, span):
    if value == "":
        return TableCell()
    kind = {"valuetype": "string"} if isinstance(value, str) else {"valuetype": "float", "value": value}
    cell = TableCell(
        **kind, **({"numberrowsspanned": span[0], "numbercolumnsspanned": span[1]} if span else {})
    )
    cell.addElement(P(text=str(value)))
    return cell


def _filled(rows):
    return ((y, x, value) for y, row in enumerate(rows) for x, value in enumerate(row) if value != "")
