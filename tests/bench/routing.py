"""What a move costs on one, two and four servers behind the shipped Caddyfile."""

import contextlib
import socket
import tempfile
from pathlib import Path

import click
import psutil

from tests.bench.loads import FELL_BEHIND, TABLES, at_most, medians_of, print_table
from tests.bench.servers import US, VORHANDS, Driver
from tests.support.caddy import caddy
from tests.support.ports import HOST, free_port
from tests.support.redis_servers import RedisServer, wait_until
from tests.support.server_process import ServerProcess

COUNTS = (1, 2, 4)
TARGET = 1.15
# Moves a second on each server. Four servers, Caddy and the driver must fit on two cores.
RATE = 500
# Seconds of saturated play for each server, which bring the tables out of step.
WARM_UP = 2


def cpu_seconds(*processes):
    return sum(sum(psutil.Process(each.pid).cpu_times()[:4]) for each in processes)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def cost_on(count, seconds, rate=RATE):
    with contextlib.ExitStack() as stack:
        folder, port = Path(stack.enter_context(tempfile.TemporaryDirectory())), free_port()
        redis = stack.enter_context(RedisServer(folder / "redis", appendfsync=VORHANDS[US]))
        options = ("--redis", redis.url, "--trusted-proxy", HOST)
        servers = [stack.enter_context(ServerProcess(folder, *options)) for _ in range(count)]
        proxy = stack.enter_context(caddy(folder, f"http://{HOST}:{port}", servers))
        wait_until(lambda: is_listening(port), "Caddy listens")
        drive = Driver(stack, "proxied", port)
        drive("open", count=count * TABLES)
        drive("play", seconds=count * WARM_UP)
        processes = (proxy, redis, *servers)
        before = list(map(cpu_seconds, processes))
        moves = drive("play", seconds=seconds, rate=count * rate)["moves"]
        in_proxy, in_redis, *in_servers = [
            (cpu_seconds(each) - earlier) / moves * 1e6
            for each, earlier in zip(processes, before, strict=True)
        ]
        has_kept_up = moves >= 0.9 * count * rate * seconds
        yield ("servers", count), in_redis + sum(in_servers) if has_kept_up else None
        yield ("Caddy", count), in_proxy
        yield ("busiest", count), max(in_servers) / sum(in_servers)


def report_routing(m):
    for count in COUNTS:
        cost, one = m["servers", count], m["servers", 1]
        if None in (cost, one):
            yield f"CPU a move on {count} behind Caddy", *FELL_BEHIND
            continue
        figures = f"{cost:.0f} µs / {m['Caddy', count]:.0f} µs / {m['busiest', count]:.0%}"
        yield f"{count} behind Caddy: CPU a move / Caddy's / busiest server's share", figures, None
        if count > 1:
            yield f"CPU a move on {count} servers against one", *at_most(cost / one, TARGET, "×")


@click.command(context_settings={"show_default": True})
@click.option("--repeats", default=3, help="Each figure is the median of so many runs.")
@click.option("--seconds", default=8, help="Of each measurement.")
@click.option("--rate", default=RATE, help="Moves a second on each server.")
def main(repeats, seconds, rate):
    runs = [cost_on(count, seconds, rate) for _ in range(repeats) for count in COUNTS]
    print_table(report_routing(medians_of(runs)))


if __name__ == "__main__":
    main()
