"""Refuses a Redis that would lose games, or that the store cannot work with."""

from typing import Any

from redis.exceptions import ResponseError

from vorhand.store.interface import StoreUnfit
from vorhand.store.redis import scripts
from vorhand.store.redis.link import Link, command, pairs
from vorhand.store.redis.url import Endpoint, RedisUrl

_REQUIRED_SETTINGS = {
    "maxmemory-policy": ("noeviction", "could evict games when its memory is full"),
    "appendonly": ("yes", "would lose games in a restart"),
}


async def require_fit(server: Endpoint, url: RedisUrl, *, vouched: bool) -> None:
    link = Link(server)
    try:
        hello, role, settings, *loaded = await link.begin(
            [
                command("HELLO", 2),
                command("ROLE"),
                command("CONFIG", "GET", *_REQUIRED_SETTINGS),
                *scripts.LOAD_ALL,
            ]
        )
    finally:
        await link.close()
    problem = _why_unusable(url, hello, [role, *loaded])
    if not problem and not vouched:
        problem = _why_unsafe(settings)
    if problem:
        raise StoreUnfit(f"Redis at {server} {problem}")


def _why_unusable(url: RedisUrl, hello: Any, trials: list[Any]) -> str | None:
    if isinstance(hello, ResponseError) or int(pairs(hello)["version"].split(b".")[0]) < 7:
        return "is too old. Vorhand needs Redis 7 or later."
    server = pairs(hello)
    mode = server["mode"].decode()
    if url.kind == "single" and mode != "standalone":
        return f"runs in {mode} mode. Start its URL with redis+{mode}://."
    if url.kind == "single" and server["role"] != b"master":
        return "is a replica. Give the master's URL."
    for reply in trials:
        if isinstance(reply, ResponseError):
            return f"refuses a command that Vorhand needs: {reply}"
    return None


def _why_unsafe(settings: Any) -> str | None:
    if isinstance(settings, ResponseError) or len(pairs(settings)) < len(_REQUIRED_SETTINGS):
        wanted = " and ".join(f"`{name} {need[0]}`" for name, need in _REQUIRED_SETTINGS.items())
        return (
            f"does not show its settings. Allow CONFIG GET, or make sure of {wanted} and vouch "
            "for it."
        )
    found = pairs(settings)
    problems = [
        f"{danger}. Set `{name} {value}`."
        for name, (value, danger) in _REQUIRED_SETTINGS.items()
        if found[name] != value.encode()
    ]
    return " It also ".join(problems) or None
