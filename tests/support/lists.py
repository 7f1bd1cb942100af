"""Score lists for tests: from outside the project, as workbooks, and what they come to."""

import io
import os
import re
import zipfile
from html import escape
from pathlib import Path

import pytest

from vorhand.records.list_import import import_list
from vorhand.sheets.ledger import Ledger
from vorhand_protocol.errors import Refused
from vorhand_protocol.files import ListAnswers


def shared_lists(name):
    """A file in the folder that VORHAND_TEST_LISTS names. Skips the test if that is not set."""
    folder = os.environ.get("VORHAND_TEST_LISTS")
    if not folder:
        pytest.skip("VORHAND_TEST_LISTS does not name a folder of lists")
    return Path(folder) / name


def totals_of(file, scoring=None, answers=None):
    data = file if isinstance(file, bytes) else file.encode()
    imported = import_list(data, scoring, answers=answers or ListAnswers())
    return {imported.names[line.player]: line.total for line in Ledger(imported.sheet).standings()}


def refusal_of(file, scoring=None):
    with pytest.raises(Refused) as raised:
        totals_of(file, scoring)
    return raised.value.reason


def grid_of(text):
    return [line.split(";") for line in text.splitlines()]


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def _is_number(cell):
    return re.fullmatch(r"-?\d+(\.\d+)?", str(cell))


def xlsx(worksheets, hidden=(), styles=None):
    """`worksheets` are grids by title, or in place of a grid the XML of its rows."""

    def cell(column, row, value):
        place = f'r="{"A" * (column // 26)}{chr(65 + column % 26)}{row}"'
        if _is_number(value):
            return f"<c {place}><v>{value}</v></c>"
        if value == "#REF!":
            return f'<c {place} t="e"><v>{value}</v></c>'
        return f'<c {place} t="inlineStr"><is><t>{escape(value)}</t></is></c>'

    def rows(grid):
        return "".join(
            f'<row r="{r}">{"".join(cell(c, r, v) for c, v in enumerate(row) if v != "")}</row>'
            for r, row in enumerate(grid, 1)
        )

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    files, sheets, links = {}, "", ""
    for n, (title, grid) in enumerate(worksheets.items(), 1):
        body = grid if isinstance(grid, str) else rows(grid)
        files[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{body}</sheetData></worksheet>"
        state = "hidden" if title in hidden else "visible"
        sheets += f'<sheet name="{title}" sheetId="{n}" state="{state}" r:id="s{n}"/>'
        links += f'<Relationship Id="s{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>'
    files["xl/workbook.xml"] = f'<workbook xmlns:r="{kind}"><sheets>{sheets}</sheets></workbook>'
    files["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    if styles:
        files["xl/styles.xml"] = f'<styleSheet xmlns="urn:any">{styles}</styleSheet>'
    book = f'<Relationship Id="b" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>'
    return zipped(files | {"_rels/.rels": f"<Relationships>{book}</Relationships>"})


def ods(grid, rows_repeated=1, columns_repeated=1, styles=""):
    def cell(value):
        start = f'<table:table-cell table:number-columns-repeated="{columns_repeated}"'
        if _is_number(value):
            return f'{start} office:value-type="float" office:value="{value}"/>'
        text = f' office:value-type="string"><text:p>{escape(value)}</text:p></table:table-cell>'
        return start + (text if value else "/>")

    start = f'<table:table-row table:number-rows-repeated="{rows_repeated}">'
    rows = "".join(f"{start}{''.join(map(cell, row))}</table:table-row>" for row in grid)
    table = f'<table:table table:name="Liste">{rows}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{styles}{table}</office:document-content>",
        }
    )
