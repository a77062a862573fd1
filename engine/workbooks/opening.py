"""Gives the text of a file that somebody has brought, be it a text file or a workbook."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from engine.protocol.text import Text, phrase
from engine.uploads.decoding import MOST_BYTES, decoded
from engine.uploads.errors import Unusable, too_large
from engine.uploads.sheets import Sheets, as_text, chosen_sheet, sheet_notes
from engine.workbooks.limits import MOST_CELLS, MOST_UNPACKED, Fault

MOST_WORKBOOK_BYTES = 2 * 1024 * 1024
MOST_SECONDS = 30

_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENDINGS = (".xls", ".xlsx", ".xlsm", ".xlsb", ".ods")
_ONE_AT_A_TIME = ThreadPoolExecutor(max_workers=1)


class Opened(NamedTuple):
    text: str
    name: str
    """The file's, or the sheet's if there are several maps. A map with no title goes by it."""
    notes: list[Text] = []
    """What the sender should know of how it was read."""


def check_size(file_name: str, size: int) -> None:
    """What can be told without fetching the file."""
    most = MOST_WORKBOOK_BYTES if file_name.lower().endswith(_ENDINGS) else MOST_BYTES
    if size > most:
        raise too_large(most)


async def opened_aside(data: bytes, file_name: str, sheet: str = "") -> Opened:
    """Off the event loop. Workbooks take turns, and text does not wait for them."""
    threads = _ONE_AT_A_TIME if data.startswith(_SIGNATURES) else None
    return await asyncio.get_running_loop().run_in_executor(threads, opened, data, file_name, sheet)


def opened(data: bytes, file_name: str, sheet: str = "") -> Opened:
    """Raises Unusable. A workbook is known by its bytes, as programs also save text under its endings."""
    if not data.startswith(_SIGNATURES):
        return Opened(decoded(data), file_name)
    if len(data) > MOST_WORKBOOK_BYTES:
        raise too_large(MOST_WORKBOOK_BYTES)
    sheets = _sheets(data)
    name, others = chosen_sheet(sheets, sheet)
    return Opened(as_text(sheets[name]), f"{name}.csv" if others else file_name, sheet_notes(name, others))


def _sheets(data: bytes) -> Sheets:
    command = [sys.executable, "-P", "-m", "engine.workbooks"]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired:
        raise Unusable(phrase("content-workbook-slow")) from None
    if done.returncode == 0:
        sheets: Sheets = json.loads(done.stdout)
        return sheets
    # A signal ends it when it is out of memory or of time.
    if done.returncode < 0 or done.returncode == Fault.CELLS:
        raise Unusable(phrase("content-workbook-cells", most=MOST_CELLS))
    if done.returncode == Fault.UNPACKED:
        raise Unusable(phrase("content-workbook-unpacked", most=MOST_UNPACKED // 1024**2))
    if done.returncode in list(Fault):
        raise Unusable(phrase(f"content-workbook-{Fault(done.returncode).name.lower()}"))
    raise RuntimeError(f"The workbook reader did not start: {done.stderr.decode(errors='replace')[-500:]}")
