"""Runs the real `vorhand`, with its Redis connections led through taps.

Sentinel and Cluster name their servers themselves, so a URL alone cannot do that.
"""

import asyncio
import json
import sys

from redis.asyncio import Connection

from vorhand.cli import main
from vorhand.hosting.committer import Committer
from vorhand.store.interface import Outcome


def lead_through(taps):
    direct = Connection._connection_arguments

    def tapped(connection):
        return {**direct(connection), "port": taps.get(str(connection.port), connection.port)}

    Connection._connection_arguments = tapped


def tell_before_storing():
    """The mistake that the harness exists to catch."""
    add = Committer.add

    def add_and_tell(committer, append, listener):
        # Retries come through here too.
        if listener is not _tell_nobody:
            asyncio.get_running_loop().call_soon(listener, Outcome.STORED)
        add(committer, append, _tell_nobody)

    Committer.add = add_and_tell


def _tell_nobody(outcome):
    pass


if __name__ == "__main__":
    setup = json.loads(sys.argv[1])
    lead_through(setup["taps"])
    if setup["tell_first"]:
        tell_before_storing()
    main(sys.argv[2:])
