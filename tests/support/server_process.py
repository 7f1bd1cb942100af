"""The real server as a process of its own. Run as a module, it deals the cards that it is given."""

import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import msgspec

from tests.support.commands import ForkedProgram, plain_environment
from tests.support.ports import free_port
from vorhand.hosting.keys import FairShuffler
from vorhand_protocol.game import Deal

ROOT = Path(__file__).parents[2]


@dataclass
class StackedShuffler(FairShuffler):
    """Deals the given cards in order at every table, then fairly."""

    deals: list[Deal]

    def deal(self, proof, number):
        return self.deals[number - 1] if number <= len(self.deals) else super().deal(proof, number)


class ServerProcess:
    def __init__(self, folder, *arguments, deals=None, port=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.folder / f"server-{self.port}.log"
        self.process = None
        program = ["vorhand"]
        if deals is not None:
            (self.folder / "deals.json").write_bytes(msgspec.json.encode(deals))
            program = ["tests.support.server_process", self.folder / "deals.json"]
        options = ["--port", self.port, "--data", self.folder / "data", *arguments]
        self.command = [sys.executable, "-m", *map(str, [*program, "serve", *options])]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    @property
    def pid(self):
        return self.process.pid

    def start(self):
        self.process = self._launch()
        if b"Vorhand is at" not in self.process.stdout.readline():
            self.kill()
            raise RuntimeError(f"the server did not start:\n{self.log.read_text()}")

    def _launch(self):
        # Importing aiohttp reads the system's certificates, which no server here needs.
        environment = plain_environment() | {"SSL_CERT_FILE": os.devnull}
        with self.log.open("a") as log:
            return subprocess.Popen(
                self.command,
                cwd=ROOT,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,
            )

    def kill(self):
        """As a power cut would: the server and its workers at once."""
        self._end(lambda: os.killpg(self.pid, signal.SIGKILL))

    def stop(self):
        self._end(lambda: (self.thaw(), self.process.terminate()))

    def freeze(self):
        os.killpg(self.pid, signal.SIGSTOP)

    def thaw(self):
        os.killpg(self.pid, signal.SIGCONT)

    def _end(self, send_signal):
        if self.process is None:
            return
        if self.process.poll() is None:
            send_signal()
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
            self.process.stdout.close()
            self.process = None


class ForkedServer(ServerProcess):
    """Starts without Python's imports, for tests that are not about the process itself."""

    def _launch(self):
        return ForkedProgram(self.command, self.log)


if __name__ == "__main__":
    from tests.support import server_process
    from vorhand.cli import main
    from vorhand.hosting.hub import Settings

    stacked = msgspec.json.decode(Path(sys.argv[1]).read_bytes(), type=list[Deal])
    main(sys.argv[2:], obj=Settings(shuffler=server_process.StackedShuffler(stacked)))
