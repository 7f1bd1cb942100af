"""`vorhand account`"""

import click
import msgspec

from vorhand.accounts.account import find_account
from vorhand.accounts.logins import issue_recovery_code
from vorhand.cli.options import json_option
from vorhand.cli.player import erase_person, export_person
from vorhand.cli.stores import ChosenStore, store_options
from vorhand.store.interface import Store


@click.group()
def account() -> None:
    """Help someone who cannot get into their account. USER is its user name.

    On SQLite the server has to be stopped for all but export.
    """


@account.command()
@click.argument("user")
@store_options
@json_option
def recover(user: str, chosen: ChosenStore, as_json: bool) -> None:
    """Print a new recovery code, with which its owner can set a new password."""

    async def issue(store: Store) -> str:
        return await issue_recovery_code(store, await _identity_of(store, user))

    code = chosen.run(issue)
    click.echo(msgspec.json.encode({"recovery_code": code}) if as_json else code)


@account.command()
@click.argument("user")
@store_options
def export(user: str, chosen: ChosenStore) -> None:
    """Print the account and its data at all tables, as JSON."""
    export_person(chosen, lambda store: _identity_of(store, user))


@account.command()
@click.argument("user")
@store_options
@click.option("--yes", is_flag=True, help="Do not ask first.")
@json_option
def erase(user: str, chosen: ChosenStore, yes: bool, as_json: bool) -> None:
    """Remove the account, and its names and chat lines from all tables, for good."""
    if not yes:
        click.confirm(f"Erase the account {user}, for good?", abort=True, err=True)
    erase_person(chosen, lambda store: _identity_of(store, user), as_json=as_json)


async def _identity_of(store: Store, user: str) -> str:
    identity, found = await find_account(store, user)
    if found is None:
        raise click.ClickException(f"This store has no account called {user!r}.")
    return identity
