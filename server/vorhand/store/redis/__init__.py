"""The store that several processes share: a single Redis, Sentinel or Cluster."""

from vorhand.store.redis.store import RedisStore

__all__ = ["RedisStore"]
