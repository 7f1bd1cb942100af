"""Refuses a Redis that would lose games, or that the store cannot work with."""

from typing import Any

from redis.exceptions import ResponseError

from vorhand.store.redis import keys, scripts
from vorhand.store.redis.link import Misconfigured, RedisLink, command, pairs
from vorhand.store.redis.url import RedisUrl

_REQUIRED_SETTINGS = {
    "maxmemory-policy": ("noeviction", "could evict games when its memory is full"),
    "appendonly": ("yes", "would lose games in a restart"),
    "appendfsync": ("always", "would lose the last moves in a power cut"),
    "no-appendfsync-on-rewrite": ("no", "would lose moves in a power cut while it compacts"),
}

# Every command that the store and its scripts use. Redis is asked whether the user may run them,
# and runs none. Each needs its arguments, or Redis 7.0 crashes on the question.
_TRIALS = (
    "get KEY, set KEY 0, incr KEY, exists KEY, type KEY, unlink KEY, lindex KEY 0, llen KEY, "
    "lrange KEY 0 0, lset KEY 0 0, ltrim KEY 0 0, rpush KEY 0, rpop KEY, sadd KEY 0, srem KEY 0, "
    "smembers KEY, hset KEY 0 0, hdel KEY 0, hget KEY 0, hgetall KEY, hmget KEY 0, "
    "hincrby KEY 0 0, zadd KEY 0 0, zrem KEY 0, zscore KEY 0, zrange KEY 0 0, publish CHANNEL 0, "
    "subscribe CHANNEL CHANNEL:any, eval 0 0, evalsha 0 0, script|load 0, pubsub|numsub, "
    "wait 0 0, info, ping"
)
ACL_RULES = " ".join(
    [
        "~vorhand:* &vorhand:*",
        *(f"+{trial.split()[0]}" for trial in _TRIALS.split(",")),
        "+select +config|get +cluster|info +cluster|shards",
    ]
)


class Requirements:
    def __init__(self, url: RedisUrl, *, vouched: bool, to_read: bool) -> None:
        self._url = url
        self._needs_durability = not vouched and not to_read
        self._questions = [
            command("HELLO", 2),
            command("CONFIG", "GET", *_REQUIRED_SETTINGS),
            command("INFO", "replication"),
        ]
        if not to_read:
            self._questions.append(scripts.missing_rights(_trial_commands(url.database)))

    async def check(self, link: RedisLink) -> None:
        hello, settings, *trials = await link.run(self._questions)
        problem = _why_unusable(self._url, hello, trials)
        if not problem and self._needs_durability:
            problem = _why_unsafe(settings)
        if problem:
            raise Misconfigured(f"Redis at {link.endpoint} {problem}")


def _trial_commands(database: int) -> list[list[str]]:
    trials = _TRIALS.replace("KEY", keys.log("any")).replace("CHANNEL", keys.channel(database))
    return [trial.replace("|", " ").split() for trial in trials.split(",")]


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
        if isinstance(reply, list) and reply:
            missing = b", ".join(reply).decode()
            return f"does not let this user run: {missing}. Give it these rights: {ACL_RULES}"
    return None


def _why_unsafe(settings: Any) -> str | None:
    if isinstance(settings, ResponseError) or len(pairs(settings)) < len(_REQUIRED_SETTINGS):
        wanted = ", ".join(f"`{name} {need[0]}`" for name, need in _REQUIRED_SETTINGS.items())
        return (
            f"does not show its settings. Allow CONFIG GET, or make sure of {wanted} and vouch "
            "for it with --redis-is-durable."
        )
    found = pairs(settings)
    problems = [
        f"{danger}. Set `{name} {value}` in its configuration file."
        for name, (value, danger) in _REQUIRED_SETTINGS.items()
        if found[name] != value.encode()
    ]
    return " It also ".join(problems) or None
