"""Options that several commands share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def option(flag: str, *names: str, **settings: Any) -> Callable[[Command], Command]:
    """An option that can also be set as a variable: `--bot-delay` as VORHAND_BOT_DELAY."""
    variable = "VORHAND_" + flag.removeprefix("--").replace("-", "_").upper()
    settings.setdefault("show_default", True)
    return click.option(flag, *names, envvar=variable, show_envvar=True, **settings)


json_option = option("--json", "as_json", is_flag=True, help="Print only JSON, one object a line.")
