"""One-time tokens as empty files, since only the server may write to the database."""

import time
from contextlib import suppress
from pathlib import Path

from vorhand.store.interface import TOKEN_SECONDS, token_digest


def leave(folder: Path, token: str) -> None:
    for earlier in folder.glob("token-" + "[0-9a-f]" * 64):
        with suppress(FileNotFoundError):
            if not _is_fresh(earlier):
                earlier.unlink()
    _file_of(folder, token).touch(mode=0o600)


def take(folder: Path, token: str) -> bool:
    file = _file_of(folder, token)
    try:
        is_fresh = _is_fresh(file)
        file.unlink()
    except FileNotFoundError:
        return False
    return is_fresh


def _file_of(folder: Path, token: str) -> Path:
    return folder / f"token-{token_digest(token)}"


def _is_fresh(file: Path) -> bool:
    # A clock that is set back must not keep a token for ever.
    return abs(time.time() - file.stat().st_mtime) < TOKEN_SECONDS
