"""Plays a workload on a stage while something else goes on, and then checks it."""

import asyncio
import contextlib
import json
import shutil
import sys
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, get_args

from tests.faults.audit import Finding, Verdict
from vorhand.event_loop import run_loop
from vorhand.store.interface import Store

FINDINGS_SHOWN = 20


class Workload(Protocol):
    async def play(self, url: str, wind_down: asyncio.Event) -> None:
        """Keeps playing until `wind_down` is set, and then finishes what it has begun."""

    async def check(self, store: Store) -> tuple[list[Finding], dict[str, float]]:
        """What is wrong by the clients' histories and the store, and figures for the report."""


@dataclass
class Report:
    findings: list[Finding]
    figures: dict

    @property
    def verdicts(self):
        counts = Counter(finding.verdict for finding in self.findings)
        return {verdict: counts[verdict] for verdict in get_args(Verdict)}


async def play_through(stage, workload: Workload, meanwhile) -> Report:
    """`meanwhile` is given the running stage, and returns figures of its own."""
    started, wind_down = time.monotonic(), asyncio.Event()
    async with stage:
        async with asyncio.TaskGroup() as group:
            group.create_task(workload.play(stage.url, wind_down))
            own_figures = await meanwhile(stage)
            wind_down.set()
        async with stage.store() as store:
            findings, figures = await workload.check(store)
        findings += [Finding("errors", line) for line in stage.logged_errors()]
    seconds = round(time.monotonic() - started)
    return Report(findings, {"seconds": seconds, **figures, **own_figures})


def run_as_command(run):
    """Prints the report of `run(folder)`. Logs and data stay in the folder if anything is wrong."""
    folder = Path(tempfile.mkdtemp(prefix="vorhand-faults-"))
    with contextlib.suppress(KeyboardInterrupt):
        report = run_loop(run(folder))
        for verdict, detail in report.findings[:FINDINGS_SHOWN]:
            print(f"{verdict}: {detail}", file=sys.stderr)
        print(json.dumps(report.verdicts | report.figures, indent=2))
        if not report.findings:
            shutil.rmtree(folder)
            return
    sys.exit(f"Logs and data are in {folder}")
