"""A class's name means one thing, so that the manual and a search need not say which is meant."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_two_classes_of_the_source_have_one_name():
    files = [file for folder in ("protocol", "server") for file in (ROOT / folder).rglob("*.py")]
    sources = "\n".join(file.read_text("utf-8") for file in files)
    names = Counter(re.findall(r"(?m)^class (\w+)", sources))
    assert "LiveTable" in names
    assert [name for name, count in names.items() if count > 1] == []
