"""`vorhand compile`"""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from vorhand.bots import machine_code, worker


@click.command()
def compile() -> None:
    """Compile the computer players now.

    Otherwise the first server does, and every later one too if it cannot keep the result. Run this
    after installing, as a user who may write to the installation.
    """
    if not machine_code.has_numba():
        click.echo(machine_code.NO_NUMBA)
        return
    with needing_numba():
        worker.load_expert()
    if not machine_code.is_compiled():
        raise click.ClickException("No folder can take the code. Name one in NUMBA_CACHE_DIR.")
    folder = machine_code.folder_of(machine_code.EXPERT)
    click.echo(f"The computer players are compiled, in {folder}.")


@contextmanager
def needing_numba() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise click.ClickException(f"This needs numba, which does not load: {error}") from None
