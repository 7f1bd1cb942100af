"""What `/metrics` reports. Gauges add up over the workers of one server."""

from prometheus_client import Counter, Gauge, Histogram

MOVES = Counter("vorhand_moves", "Moves stored")
RETRIES = Counter("vorhand_append_retries", "Appends repeated because their outcome was unknown")
COMMIT_SECONDS = Histogram(
    "vorhand_commit_seconds",
    "Time to store one batch of moves",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
)
REFUSALS = Counter("vorhand_refusals", "Messages refused", ["reason"])
BROKEN_TABLES = Counter("vorhand_broken_tables", "Tables stopped by a damaged log or a fault")
DROPPED_SOCKETS = Counter("vorhand_dropped_sockets", "Sockets cut off", ["reason"])
SOCKETS = Gauge("vorhand_sockets", "Open sockets", multiprocess_mode="livesum")
TABLES = Gauge("vorhand_live_tables", "Tables in memory", multiprocess_mode="livesum")
STORE_UP = Gauge("vorhand_store_up", "Whether the store takes moves", multiprocess_mode="livemin")
STORE_BEHIND = Counter("vorhand_store_behind", "Times the store lacked what it had confirmed")
STORE_DAMAGE = Counter("vorhand_store_damage", "Times the store met damaged data")
STORE_BYTES = Gauge("vorhand_store_bytes", "The store's size", multiprocess_mode="livemax")
LAST_BACKUP = Gauge(
    "vorhand_last_backup_timestamp_seconds", "When a backup was made", multiprocess_mode="livemax"
)
CLOCK_OFFSET = Gauge(
    "vorhand_clock_offset_seconds", "From the system's clock to ours", multiprocess_mode="livemax"
)
