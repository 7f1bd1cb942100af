"""The language of whoever runs a command."""

import io
import locale
import os
import sys
from typing import get_args

from vorhand_protocol.sheet import Language

# In gettext's order.
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def print_any_letter() -> None:
    """Escapes letters that the system's encoding lacks, so that printing a path cannot fail."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def system_language() -> Language:
    """Windows sets no variables, and has locales such as `de_DE` and `German_Germany`."""
    chosen = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    names = (chosen or locale.setlocale(locale.LC_CTYPE)).split(":")
    # `normalize` knows `german`, but not with every country.
    codes = [
        locale.normalize(name.replace("-", "_").partition("_")[0])[:2].lower() for name in names
    ]
    known: list[Language] = [each for code in codes for each in get_args(Language) if each == code]
    return known[0] if known else "en"
