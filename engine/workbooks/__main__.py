"""The reading process: takes a workbook on its input, and prints the cells of its visible sheets as JSON."""

import io
import json
import resource
import sys
from contextlib import suppress
from itertools import product
from zipfile import ZipFile

from python_calamine import CellError, PasswordError, SheetTypeEnum, SheetVisibleEnum, load_workbook

from engine.workbooks.limits import MOST_CELLS, MOST_CPU_SECONDS, MOST_MEMORY, MOST_UNPACKED, Fault
from engine.workbooks.ods import Corner, merged_ranges

_Rows = list[list[str]]

_LOCKED_XLSX = "EncryptedPackage".encode("utf-16-le")
"""The name of its one part. Given only its bytes, the library takes such a file for a damaged one."""
_ODS_CONTENT = "content.xml"


def main() -> None:
    limits = {resource.RLIMIT_AS: MOST_MEMORY, resource.RLIMIT_CPU: MOST_CPU_SECONDS, resource.RLIMIT_CORE: 0}
    for kind, most in limits.items():
        with suppress(ValueError):  # macOS has no limit on memory, and a host may have set a lower one.
            resource.setrlimit(kind, (most, most))
    try:
        print(json.dumps(_sheets(sys.stdin.buffer.read())))
    except PasswordError:
        sys.exit(Fault.LOCKED)
    except MemoryError:
        sys.exit(Fault.CELLS)
    except SystemExit:
        raise
    except BaseException as error:  # A panic in the library is no Exception.
        sys.exit(Fault.CELLS if "Cell limit" in str(error) else Fault.DAMAGED)


def _sheets(data: bytes) -> dict[str, _Rows]:
    merged_in_ods = None
    if data.startswith(b"PK"):
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
                sys.exit(Fault.UNPACKED)
            if _ODS_CONTENT in archive.namelist():
                merged_in_ods = merged_ranges(archive.read(_ODS_CONTENT))
    elif _LOCKED_XLSX in data:
        sys.exit(Fault.LOCKED)
    workbook, sheets, room = load_workbook(io.BytesIO(data)), {}, MOST_CELLS
    for about in workbook.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=merged_in_ods is None)
        if sheet.end is None:
            continue
        _check_fits(sheet.end, room)
        values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        rows = [[_typed(value) for value in row] for row in values]
        for first, last in sheet.merged_cell_ranges if merged_in_ods is None else merged_in_ods[about.name]:
            _spread(rows, first, last, room)
        sheets[about.name] = rows
        room -= len(rows) * len(rows[0])
    return sheets


def _check_fits(last: Corner, room: int) -> None:
    if (last[0] + 1) * (last[1] + 1) > room:
        sys.exit(Fault.CELLS)


def _typed(value: object) -> str:
    """As it was typed: the library gives 1 as 1.0."""
    if isinstance(value, CellError):
        return value.value
    return str(value).removesuffix(".0") if isinstance(value, float) else " ".join(str(value).split())


def _spread(rows: _Rows, first: Corner, last: Corner, room: int) -> None:
    """A mark in merged cells stands on each of them. A title does not."""
    (top, left), (bottom, right) = first, last
    if top >= len(rows) or left >= len(rows[0]) or len(rows[top][left]) != 1:
        return
    height, width = max(len(rows), bottom + 1), max(len(rows[0]), right + 1)
    _check_fits((height - 1, width - 1), room)
    rows += ([] for _ in range(height - len(rows)))
    for row in rows:
        row += [""] * (width - len(row))
    for y, x in product(range(top, bottom + 1), range(left, right + 1)):
        rows[y][x] = rows[top][left]


if __name__ == "__main__":
    main()
