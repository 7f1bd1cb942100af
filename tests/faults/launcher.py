"""Runs the real `vorhand`, with its Redis connections led through taps, and a clock to set.

Sentinel and Cluster name their servers themselves, so a URL alone cannot do that.
"""

import asyncio
import json
import secrets
import sys
import time
from pathlib import Path

from redis.asyncio import Connection

from vorhand.cli import main
from vorhand.hosting import clock
from vorhand.hosting.logs import log_tail, shared_clock
from vorhand.hosting.logs.committer import Committer
from vorhand.hosting.tables import folding, storage
from vorhand.store.interface import AppendOutcome


def lead_through(taps):
    direct = Connection._connection_arguments

    def tapped(connection):
        return {**direct(connection), "port": taps.get(str(connection.port), connection.port)}

    Connection._connection_arguments = tapped


def set_clock_by(file):
    """The system's clock, as this process sees it, is ahead by the seconds in the file."""
    true_time_ns = time.time_ns
    time.time_ns = lambda: true_time_ns() + int(Path(file).read_text()) * 10**9
    time.time = lambda: time.time_ns() / 10**9
    clock.step(clock.system_lead_ms())
    shared_clock.FOLLOW_AFTER_SECONDS = 2


def put_true_time_in_entry_ids():
    """So that the audit can tell whether a player had the full time, whatever the clocks said."""
    ids = iter(lambda: time.monotonic_ns() // 10**6 << 48 | secrets.randbits(48), 0)
    log_tail.new_entry_ids = lambda: ids


def fold_early():
    """So that folds meet the faults, and the retries and followers that these leave behind."""
    storage.FOLD_AFTER_MS = 300
    folding.TICKS_BETWEEN_LOOKS = 0.3


def tell_before_storing():
    """The mistake that the harness exists to catch."""
    add = Committer.add

    def add_and_tell(committer, append, listener, *payer, **terms):
        # Retries come through here too.
        if listener is not _tell_nobody:
            asyncio.get_running_loop().call_soon(listener, AppendOutcome.STORED)
        add(committer, append, _tell_nobody, *payer, **terms)

    Committer.add = add_and_tell


def _tell_nobody(outcome):
    pass


if __name__ == "__main__":
    setup = json.loads(sys.argv[1])
    lead_through(setup["taps"])
    set_clock_by(setup["clock"])
    put_true_time_in_entry_ids()
    fold_early()
    if setup["tell_first"]:
        tell_before_storing()
    main(sys.argv[2:])
