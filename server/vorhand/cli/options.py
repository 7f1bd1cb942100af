"""Options that several commands share."""

import ipaddress
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


class TextFile(click.ParamType):  # type: ignore[type-arg]  # Generic only in newer clicks.
    """Gives the text that the named file holds."""

    name = "file"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            text = Path(value).read_text(encoding="utf-8-sig")
        except OSError as error:
            self.fail(f"{value}: {error.strerror}", param, ctx)
        except UnicodeDecodeError:
            self.fail(f"{value} is not plain text in UTF-8", param, ctx)
        if not text.strip():
            self.fail(f"{value} is empty", param, ctx)
        return text


class AddressRange(click.ParamType):  # type: ignore[type-arg]
    """Gives a network."""

    name = "address[/bits]"

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
        try:
            return ipaddress.ip_network(value, strict=False)
        except ValueError as error:
            self.fail(str(error), param, ctx)


def option(flag: str, *names: str, **settings: Any) -> Callable[[Command], Command]:
    """An option that can also be set as a variable: `--bot-delay` as VORHAND_BOT_DELAY."""
    variable = "VORHAND_" + flag.removeprefix("--").replace("-", "_").upper()
    settings.setdefault("show_default", True)
    return click.option(flag, *names, envvar=variable, show_envvar=True, **settings)


def json_option(command: Command) -> Command:
    flag = option("--json", "as_json", is_flag=True, help="Print only JSON, one object a line.")
    return flag(command)
