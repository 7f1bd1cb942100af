"""`vorhand serve`"""

import ipaddress
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from vorhand.cli.json_log import log_as_json
from vorhand.cli.listening import listen, own_url, print_qr_code, urls_for_others
from vorhand.cli.options import NumberRange, option
from vorhand.cli.stores import ChosenStore, plain_store_errors, store_options
from vorhand.cli.workers import run_workers
from vorhand.hosting.hub import Settings
from vorhand.hosting.logs.daily_backups import DailyBackups
from vorhand.hosting.privacy.retention import Retention
from vorhand.restoring.old_backups import erase_from_old_backups
from vorhand.web import server
from vorhand.web.addresses import Network
from vorhand.web.settings import WebSettings
from vorhand_protocol.personal import Notice


def _text_in(file: str) -> str:
    try:
        text = Path(file).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise click.BadParameter(f"{file}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise click.BadParameter(f"{file} is not plain text in UTF-8") from None
    if not text.strip():
        raise click.BadParameter(f"{file} is empty")
    return text


def _network(text: str) -> Network:
    return ipaddress.ip_network(text, strict=False)


@click.command()
@option("--host", default="127.0.0.1", help="Use 0.0.0.0 to let other devices in.")
@option("--port", type=click.IntRange(0, 65535), default=8000, help="0 picks a free one.")
@store_options
@option(
    "--daily-backups",
    type=click.IntRange(0, 3650),
    default=DailyBackups.keep,
    help="How many daily backups of the SQLite file to keep in the data folder. 0 makes none.",
)
@option(
    "--expect-data",
    "expects_data",
    is_flag=True,
    help="Take an empty store for an emptied one. For servers whose data folder does not last.",
)
@option("--workers", type=click.IntRange(1, 256), default=1, help="Processes; needs --redis.")
@option(
    "--trusted-proxy",
    "proxies",
    type=_network,
    metavar="ADDRESS[/BITS]",
    multiple=True,
    help="A proxy whose X-Forwarded-For is believed. May be repeated.",
)
@option(
    "--metrics-from",
    "scrapers",
    type=_network,
    metavar="ADDRESS[/BITS]",
    multiple=True,
    help="Who may read /metrics, besides this machine. May be repeated.",
)
@option(
    "--origin",
    "origins",
    metavar="URL",
    multiple=True,
    help="Another site whose pages may open sockets. May be repeated.",
)
@option(
    "--bot-delay",
    type=NumberRange(0, 10),
    default=Settings.bot_delay,
    metavar="SECONDS",
    help="How long computer players take over a move.",
)
@option("--imprint", type=_text_in, metavar="FILE", help="Plain text that names the operator.")
@option("--privacy", type=_text_in, metavar="FILE", help="The privacy notice, as plain text.")
@option(
    "--retention-days",
    type=click.IntRange(0, 36_500),
    default=Retention.days,
    help="After so long unused, a table without a finished game is deleted, and any other loses "
    "its chat and its spectators' names. 0 keeps everything.",
)
@option(
    "--delete-lists-after-days",
    "days_for_lists",
    type=click.IntRange(1, 36_500),
    show_default="never",
    help="Also delete lists and tournaments after so long unused, unless money is open.",
)
@click.pass_obj
def serve(
    settings: Settings | None,
    host: str,
    port: int,
    chosen: ChosenStore,
    daily_backups: int,
    expects_data: bool,
    workers: int,
    proxies: tuple[Network, ...],
    scrapers: tuple[Network, ...],
    origins: tuple[str, ...],
    bot_delay: float,
    imprint: str | None,
    privacy: str | None,
    retention_days: int,
    days_for_lists: int | None,
) -> None:
    """Serve the page and host tables."""
    if workers > 1 and chosen.redis_url is None:
        raise click.UsageError("Several workers need --redis: SQLite serves one process.")
    if days_for_lists is not None and not 0 < retention_days <= days_for_lists:
        raise click.UsageError(f"To delete lists, set --retention-days to 1–{days_for_lists}.")
    retention = Retention(retention_days or None, days_for_lists)
    makes_backups = daily_backups and chosen.redis_url is None
    backups = DailyBackups(chosen.data, erase_from_old_backups, daily_backups)
    notices: dict[Notice, str | None] = {"imprint": imprint, "privacy": privacy}
    config = server.Config(
        chosen.open_to_serve,
        replace(
            settings or Settings(),
            bot_delay=bot_delay,
            retention=retention,
            daily_backups=backups if makes_backups else None,
            data=chosen.data,
            expects_data=expects_data,
            compiles_at_start=True,
        ),
        WebSettings(
            proxies=proxies,
            scrapers=scrapers,
            origins=tuple(origin.rstrip("/") for origin in origins),
            notices={name: text for name, text in notices.items() if text},
            listens_to_network=host == "0.0.0.0",
        ),
    )
    try:
        listener = listen(host, port)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host}:{port}: {error.strerror}") from None

    log_as_json()
    announce = partial(_announce, *listener.getsockname()[:2])
    with listener, plain_store_errors():
        if workers == 1:
            server.run(config, listener, announce)
        else:
            run_workers(workers, config, listener, announce)


def _announce(host: str, port: int) -> None:
    urls = urls_for_others(host, port)
    click.echo(f"Vorhand is at {' and '.join(urls) or own_url(host, port)}")
    if urls:
        print_qr_code(urls[0])
    elif ipaddress.ip_address(host).is_loopback:
        click.echo("Only this machine can reach it. To invite others, add --host 0.0.0.0")
