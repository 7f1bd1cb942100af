"""The `vorhand` command."""

from importlib import import_module

import click

COMMANDS = (
    "serve",
    "hall",
    "operator",
    "replay",
    "analyse",
    "arena",
    "compile",
    "sheet",
    "load",
    "backup",
    "restore",
    "player",
    "account",
    "ratings",
)


class LazyCommands(click.Group):
    """Imports only the command that runs, so that none waits for another's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"vorhand.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=LazyCommands)
@click.version_option(package_name="vorhand")
def main() -> None:
    """Vorhand, an online Skat server. Options can also be set as VORHAND_* variables."""
