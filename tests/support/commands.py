"""The `vorhand` command, run as an operator runs it."""

import asyncio
import json
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.forking import FORKING

LONGEST_COMMAND = 240


def command_line(*arguments):
    return [sys.executable, "-m", "vorhand", *map(str, arguments)]


def plain_environment():
    kept = {name: value for name, value in os.environ.items() if not name.startswith("VORHAND_")}
    return kept | {"LANGUAGE": "en"}


async def vorhand(*arguments, **variables):
    environment = plain_environment() | variables
    return await asyncio.to_thread(_run_forked, command_line(*arguments), environment)


async def vorhand_in_new_python(*arguments):
    """For tests of what Python imports, or of variables that it reads at its start."""
    return await asyncio.to_thread(
        subprocess.run,
        command_line(*arguments),
        env=plain_environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )


def _run_forked(command, environment):
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        child = FORKING.Process(target=_run, args=(command[2:], environment, outputs))
        child.start()
        child.join(LONGEST_COMMAND)
        if child.is_alive():
            child.kill()
            raise subprocess.TimeoutExpired(command, LONGEST_COMMAND)
        return subprocess.CompletedProcess(command, child.exitcode, *map(Path.read_text, outputs))


def _run(arguments, environment, outputs):
    for stream, path in zip((sys.stdout, sys.stderr), outputs, strict=True):
        with path.open("w") as file:
            os.dup2(file.fileno(), stream.fileno())
    _run_module(arguments, environment)


class ForkedProgram:
    """Like `subprocess.Popen` of `python -m`, in a new session and with its output in a pipe."""

    def __init__(self, command, log):
        reader, writer = FORKING.Pipe(duplex=False)
        with reader, writer:
            arguments = command[2:], plain_environment(), writer, log
            self._child = FORKING.Process(target=_run_in_new_session, args=arguments)
            self._child.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()), "rb")
        self.pid = self._child.pid
        self.terminate, self.kill = self._child.terminate, self._child.kill

    def poll(self):
        return self._child.exitcode

    def wait(self, timeout):
        self._child.join(timeout)
        if self._child.is_alive():
            raise subprocess.TimeoutExpired(self._child.name, timeout)


def _run_in_new_session(arguments, environment, output, log):
    os.setsid()
    os.dup2(output.fileno(), sys.stdout.fileno())
    with log.open("a") as file:
        os.dup2(file.fileno(), sys.stderr.fileno())
    _run_module(arguments, environment)


def _run_module(arguments, environment):
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = arguments
    runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)


async def report_of(*arguments):
    """The JSON that a command prints when it succeeds."""
    done = await vorhand(*arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


async def complaint_of(*arguments):
    """The plain message with which a command fails."""
    done = await vorhand(*arguments)
    assert done.returncode != 0, done.stdout
    assert "Traceback" not in done.stderr, done.stderr
    return done.stderr
