"""Someone else's player: a command that reads views and writes moves, as lines of JSON."""

import os
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

import msgspec

from vorhand.bots.knowledge import Knowledge
from vorhand_protocol.moves import GameMove

LONGEST_ANSWER = 4096
_SECONDS_TO_END = 1
_read_move = msgspec.json.Decoder(GameMove).decode


class PlayerFailed(Exception):
    """The message continues a sentence that begins with the player's name, as in "wrote …"."""


def line_for(knowledge: Knowledge, seed: int) -> bytes:
    return msgspec.json.encode(msgspec.structs.asdict(knowledge) | {"seed": seed}) + b"\n"


class Program:
    """One process, which is started for the first question and ended by `close`."""

    def __init__(self, command: Sequence[str], patience_seconds: float) -> None:
        self._command = command
        self._patience = patience_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()

    def __call__(self, knowledge: Knowledge, seed: int) -> GameMove:
        process = self._process = self._process or self._start()
        self._questions.put(line_for(knowledge, seed))
        try:
            answer = self._answers.get(timeout=self._patience)
            if not answer:
                raise PlayerFailed(f"ended with status {process.wait(self._patience)}")
        except (Empty, subprocess.TimeoutExpired):
            silence = f"wrote no line within {self._patience:g} s (each must be flushed)"
            raise PlayerFailed(silence) from None
        try:
            move: GameMove = _read_move(answer)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            written = answer[:80].decode(errors="replace").strip()
            raise PlayerFailed(f"wrote {written!r}, which is no move ({error})") from None
        return move

    def close(self) -> None:
        if (process := self._process) is None:
            return
        self._questions.put(b"")
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SECONDS_TO_END)
        if hasattr(os, "killpg"):
            # The command may be a script that has started the player.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                self._command, stdin=pipe, stdout=pipe, start_new_session=True
            )
        except OSError as error:
            raise PlayerFailed(f"could not be started ({error})") from None
        # In a thread, since both writing to a hung program and reading from it block.
        Thread(target=self._converse, args=(process,), daemon=True).start()
        return process

    def _converse(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        with suppress(OSError), process.stdout, process.stdin:
            while question := self._questions.get():
                process.stdin.write(question)
                process.stdin.flush()
                self._answers.put(process.stdout.readline(LONGEST_ANSWER))
        self._answers.put(b"")
