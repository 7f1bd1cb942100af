"""Several server processes on one port, each replaced when it dies."""

import multiprocessing
import os
import signal
import socket
import tempfile
import time
from collections.abc import Callable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import click
from prometheus_client.multiprocess import mark_process_dead

from vorhand.cli.json_log import log_as_json
from vorhand.lifeline import end_with_parent
from vorhand.store.interface import StoreUnavailable, StoreUnfit
from vorhand.web import server
from vorhand.web.app import METRICS_FOLDER_VARIABLE

REPLACE_AFTER = 0.5
_context = multiprocessing.get_context("spawn")


def run_workers(
    count: int, config: server.Config, listener: socket.socket, on_ready: Callable[[], None]
) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="vorhand-metrics-") as folder:
        os.environ[METRICS_FOLDER_VARIABLE] = folder
        started = [_start(config, listener) for _ in range(count)]
        try:
            for _, report in started:
                if (complaint := report.recv()) is not None:
                    raise click.ClickException(complaint)
            on_ready()
            while True:
                wait([worker.sentinel for worker, _ in started])
                time.sleep(REPLACE_AFTER)
                for index, (worker, _) in enumerate(started):
                    if not worker.is_alive():
                        mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
                        started[index] = _start(config, listener)
        except KeyboardInterrupt:
            pass
        finally:
            # Clients must be refused, not left waiting, so that they try elsewhere.
            listener.close()
            for worker, _ in started:
                worker.terminate()
            for worker, _ in started:
                worker.join()


def _start(config: server.Config, listener: socket.socket) -> tuple[BaseProcess, Connection]:
    report, reporter = _context.Pipe(duplex=False)
    worker = _context.Process(target=_work, args=(config, listener, reporter))
    worker.start()
    reporter.close()
    return worker, report


def _work(config: server.Config, listener: socket.socket, reporter: Connection) -> None:
    end_with_parent()
    log_as_json()
    try:
        server.run(config, listener, lambda: reporter.send(None))
    except (StoreUnfit, StoreUnavailable) as error:
        reporter.send(str(error))
