"""The manual's Python examples run, and print what their comments say."""

import asyncio
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/developing/game-records.md"])
async def test_each_example_prints_what_it_says(site, page):
    text = (ROOT / page).read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        program = await asyncio.create_subprocess_exec(
            sys.executable, "-c", example, site.url, stdout=asyncio.subprocess.PIPE
        )
        printed, _ = await program.communicate()
        assert program.returncode == 0
        assert printed.decode().splitlines() == re.findall(r"print\(.*  # (.*)", example)
