"""The cells of an xlsx, xls or ods file.

They are read in a process of their own: calamine reserves memory for the whole rectangle between a
sheet's corners, and aborts the process if that fails. A file of 2 KB can ask for gigabytes.
"""

import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from typing import NamedTuple

from vorhand.records.colours import may_have_colours
from vorhand_protocol.errors import BadList, ListProblem, Refused
from vorhand_protocol.files import MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS

Worksheets = dict[str, list[list[str]]]

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_MEMORY = 512 * 2**20
_MOST_SECONDS = 10
# No spreadsheet program saves more, and each costs time to open.
_MOST_WORKSHEETS = 1000


class Workbook(NamedTuple):
    # The visible worksheets by name, each starting at its cell A1.
    worksheets: Worksheets
    may_have_colours: bool


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def read_workbook(data: bytes) -> Workbook:
    try:
        # -P keeps the current folder, which may hold anything, off the path.
        command = [sys.executable, "-P", "-m", __name__]
        child = subprocess.run(
            command, input=data, capture_output=True, timeout=_MOST_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise Refused(BadList("too_large_unpacked")) from None
    found: tuple[Worksheets, bool] | ListProblem = json.loads(child.stdout)
    if isinstance(found, str):
        raise Refused(BadList(found))
    return Workbook(*found)


def _workbook_in(data: bytes) -> Workbook | ListProblem:
    import python_calamine as calamine

    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(_ZIP) else None
    if archive and sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
        return "too_large_unpacked"
    book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    if len(book.sheet_names) > _MOST_WORKSHEETS:
        return "too_large_unpacked"
    worksheets, cells, characters = {}, 0, 0
    for about in book.sheets_metadata:
        is_shown = about.visible == calamine.SheetVisibleEnum.Visible
        if not is_shown or about.typ != calamine.SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if cells > MAX_WORKBOOK_CELLS:
            return "too_large_unpacked"
        # A formula's error must not pass for an empty cell.
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        worksheets[about.name] = texts = [
            [c.value if isinstance(c, calamine.CellError) else _as_text(c) for c in row]
            for row in rows
        ]
        characters += sum(len(cell) for row in texts for cell in row)
    if characters > MAX_WORKBOOK_BYTES:
        return "too_large_unpacked"
    return Workbook(worksheets, archive is None or may_have_colours(archive))


def _as_text(cell: object) -> str:
    # With fewer digits than a float has, so that a formula's 47.99999999999999 is 48.
    return f"{cell:.13g}" if isinstance(cell, float) else str(cell)


def _answer_parent() -> None:
    # Windows has no `resource`, and macOS refuses the memory limit. The timeout still applies.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        found = _workbook_in(sys.stdin.buffer.read())
    except MemoryError:
        found = "too_large_unpacked"
    # A panic in calamine is no Exception.
    except BaseException as error:
        found = "too_large_unpacked" if "limit exceeded" in str(error) else "damaged"
    sys.stdout.write(json.dumps(found))


if __name__ == "__main__":
    _answer_parent()
