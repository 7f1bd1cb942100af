"""Whether a workbook uses colours, which calamine does not read."""

import re
from xml.etree import ElementTree
from zipfile import ZipFile

_BLACK = ({"theme": "1"}, {"rgb": "FF000000"}, {"indexed": "8"}, {"auto": "1"})
_COLOURED_FORMAT = re.compile(r"(?i)\[(?:red|blue|green|cyan|magenta|yellow|color)")
# An ods names no colour for plain cells. Named styles such as "Bad" keep theirs in another file.
_COLOURED_IN_ODS = re.compile(
    rb'fo:(?:background-)?color="#(?!000000|ffffff)|<style:map|conditional-format'
    rb'|(?:table:|cell-|parent-)style-name="(?!Default"|(?:ce|co|ro|ta)[0-9]+")'
)


def may_have_colours(book: ZipFile) -> bool:
    """True also for a kind of workbook whose styles are not read here."""
    files = book.namelist()
    if "content.xml" in files:
        return bool(_COLOURED_IN_ODS.search(book.read("content.xml")))
    if "xl/styles.xml" in files:
        return _has_coloured_style(ElementTree.fromstring(book.read("xl/styles.xml")))
    return "xl/workbook.xml" not in files


def _has_coloured_style(styles: ElementTree.Element) -> bool:
    fonts = {
        str(number)
        for number, font in enumerate(styles.iterfind("{*}fonts/*"))
        if any(colour.attrib not in _BLACK for colour in font.iterfind("{*}color"))
    }
    used = styles.findall("{*}cellXfs/*")
    formats = [each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")]
    return (
        # Fill 0 is none.
        any(each.get("fontId") in fonts or each.get("fillId", "0") != "0" for each in used)
        or any(map(_COLOURED_FORMAT.search, formats))
        # The styles of conditional formatting.
        or styles.find("{*}dxfs/*") is not None
    )
