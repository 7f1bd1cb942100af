"""`vorhand hall`: a server on a laptop, for someone who starts one a few times a year."""

import threading
import webbrowser
from collections.abc import Iterator
from ipaddress import ip_address
from pathlib import Path

import click

from vorhand.cli.json_log import log_as_json
from vorhand.cli.listening import listen, own_url, print_qr_code, urls_for_others
from vorhand.cli.options import option
from vorhand.cli.stores import ChosenStore, data_option
from vorhand.cli.system_language import print_any_letter, system_language
from vorhand.hosting.hub import Settings
from vorhand.hosting.logs.daily_backups import DailyBackups
from vorhand.records.languages import VOCABULARIES
from vorhand.restoring.old_backups import erase_from_old_backups
from vorhand.store.interface import StoreUnavailable, StoreUnfit
from vorhand.web import server
from vorhand.web.settings import WebSettings

LANGUAGE = system_language()
WORDS = VOCABULARIES[LANGUAGE].hall_words
# Seconds.
LOOK_AT_NETWORK_EVERY = 3.0


@click.command(help=WORDS["help"])
@option("--host", default="0.0.0.0", help=WORDS["host"])
@option("--port", type=click.IntRange(0, 65535), default=8000, help=WORDS["port"])
@data_option(WORDS["data"])
def hall(host: str, port: int, data: Path) -> None:
    print_any_letter()
    backups = DailyBackups(data, erase_from_old_backups)
    config = server.Config(
        ChosenStore(data, None, vouched=False).open_to_serve,
        Settings(daily_backups=backups, data=data, compiles_at_start=True),
        WebSettings(listens_to_network=host == "0.0.0.0"),
    )
    try:
        listener = listen(host, port)
    except OSError as error:
        problem = WORDS["cannot_listen"].format(
            place=f"{host}:{port}",
            # Python adds the address to the system's words.
            reason=str(error.strerror).partition(" (")[0],
            other_port=8002 if port == 8001 else 8001,
        )
        raise SystemExit(problem) from None
    host, port = listener.getsockname()[:2]
    stopped = threading.Event()

    def greet() -> None:
        own = own_url(host, port)
        checklist = f"{own}manual/{LANGUAGE}/hall"
        click.echo(WORDS["running"].format(url=own, data=data, checklist=checklist))
        # In threads, since a browser may not return before it is closed.
        threading.Thread(target=webbrowser.open, args=[f"{own}#/rooms"], daemon=True).start()
        threading.Thread(target=_keep_printing, args=[host, port, stopped], daemon=True).start()

    log_as_json()
    try:
        with listener:
            server.run(config, listener, greet)
    except (StoreUnfit, StoreUnavailable) as error:
        raise SystemExit(WORDS["cannot_open"].format(data=data, reason=error)) from None
    except KeyboardInterrupt:
        pass
    finally:
        stopped.set()
    click.echo(WORDS["stopped"])


def _keep_printing(host: str, port: int, stopped: threading.Event) -> None:
    """The laptop may join the hall's Wi-Fi only after the start, or be given another address."""
    for _ in print_new_addresses(host, port):
        if stopped.wait(LOOK_AT_NETWORK_EVERY):
            return


def print_new_addresses(host: str, port: int) -> Iterator[None]:
    """Each step looks at the network, and prints the address for phones if it has changed."""
    last_urls, last_shown = None, None
    while True:
        if (urls := urls_for_others(host, port)) != last_urls:
            last_urls = urls
            click.echo()
            why_not = "own_host" if ip_address(host).is_loopback else "no_network"
            click.echo(WORDS["phones"].format(url=urls[0]) if urls else WORDS[why_not])
            if urls:
                print_qr_code(urls[0])
            if urls[1:]:
                click.echo(WORDS["other_addresses"].format(urls="  ".join(urls[1:])))
            if urls and last_shown not in (None, urls[0]):
                click.echo(WORDS["new_address"])
            last_shown = urls[0] if urls else last_shown or ""
        yield
