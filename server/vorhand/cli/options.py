"""Options that several commands share."""

from collections.abc import Callable
from math import isnan
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


class NumberRange(click.FloatRange):
    """Refuses "nan" too, which no comparison puts outside a range."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if isnan(number := super().convert(value, param, ctx)):
            self.fail(f"{value!r} is not a number.", param, ctx)
        return number


def option(flag: str, *names: str, **settings: Any) -> Callable[[Command], Command]:
    """An option that can also be set as a variable: `--bot-delay` as VORHAND_BOT_DELAY."""
    variable = "VORHAND_" + flag.removeprefix("--").replace("-", "_").upper()
    settings.setdefault("show_default", True)
    return click.option(flag, *names, envvar=variable, show_envvar=True, **settings)


json_option = option("--json", "as_json", is_flag=True, help="Print only JSON, one object a line.")
