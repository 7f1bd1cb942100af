"""`vorhand operator`"""

import secrets
from urllib.parse import urlsplit

import click
import msgspec

from vorhand.cli.options import json_option, option
from vorhand.cli.stores import ChosenStore, store_options
from vorhand.store.interface import TOKEN_SECONDS


@click.command()
@option("--url", default="http://127.0.0.1:8000", help="The address at which you open Vorhand.")
@store_options
@json_option
def operator(url: str, chosen: ChosenStore, as_json: bool) -> None:
    """Print a link to the operator's page, which works once. The server may be running."""
    if not _is_site(url):
        raise click.BadParameter("give one such as https://skat.example.org", param_hint="--url")
    key = secrets.token_urlsafe(32)
    chosen.run(lambda store: store.leave_token(key), to_read=True)
    # Browsers never send a fragment, so the key reaches no log and no Referer.
    link = f"{url.rstrip('/')}/#/operator/enter/{key}"
    if as_json:
        click.echo(msgspec.json.encode({"link": link, "seconds": TOKEN_SECONDS}))
    else:
        click.echo(link)
        click.echo(f"It works once, within {TOKEN_SECONDS // 60} minutes.", err=True)


def _is_site(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc) and not {"#", "?"} & set(url)
