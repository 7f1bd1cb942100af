"""Which URLs and which servers are accepted, and what the operator is told about the others."""

import subprocess
import tempfile
import traceback

import pytest

from tests.store.logs import entries_of, first, hear_own_hint, listening, settle
from tests.support.ports import HOST, free_port
from tests.support.redis_servers import RedisServer, SentinelGroup
from vorhand.store.interface import FORMAT_VERSION, AppendOutcome, StoreUnavailable, StoreUnfit
from vorhand.store.redis import keys, link
from vorhand.store.redis.requirements import ACL_RULES
from vorhand.store.redis.url import read_url

PASSWORD = "kreuzbube"


async def assert_works(store):
    append = first()
    await settle(store, [append])
    assert await entries_of(store, append.owner) == [append.entry]
    async with listening(store) as hints:
        await hear_own_hint(store, hints)


def assert_keeps_the_password(error: pytest.ExceptionInfo):
    assert PASSWORD not in "".join(traceback.format_exception(error.value))


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"appendonly": "no"}, "Set `appendonly yes`"),
        ({"appendfsync": "everysec"}, "Set `appendfsync always`"),
        ({"no_appendfsync_on_rewrite": "yes"}, "Set `no-appendfsync-on-rewrite no`"),
        ({"maxmemory_policy": "allkeys-lru"}, "Set `maxmemory-policy noeviction`"),
        ({"rename_command": 'CONFIG ""'}, "Allow CONFIG GET"),
    ],
)
async def test_unsafe_settings_are_refused_unless_vouched_for(tmp_path, connect, settings, advice):
    with RedisServer(tmp_path, **settings) as server:
        with pytest.raises(StoreUnfit, match=advice):
            await connect(server.url)
        assert server.call("DBSIZE") == 0
        await assert_works(await connect(server.url, vouched=True))


async def test_vouching_does_not_help_a_server_that_cannot_work(tmp_path, connect):
    for advice, settings in {
        "is a replica": {"replicaof": f"{HOST} {free_port()}"},
        r"redis\+cluster://": {"cluster_enabled": "yes", "cluster_port": free_port()},
        "refuses a command": {"rename_command": 'INFO ""'},
    }.items():
        with RedisServer(tmp_path, **settings) as server, pytest.raises(StoreUnfit, match=advice):
            await connect(server.url, vouched=True)


async def test_a_redis_without_the_role_command_works(tmp_path, connect):
    with RedisServer(tmp_path, rename_command='ROLE ""') as server:
        await assert_works(await connect(server.url))


async def test_a_redis_that_restarts_unfit_is_neither_read_nor_written(tmp_path, connect):
    with RedisServer(tmp_path, appendonly="no") as server:
        server.call("CONFIG", "SET", "appendonly", "yes")
        store, start = await connect(server.url), first()
        await settle(store, [start])
        server.kill()
        server.start()
        assert await store.commit([first()]) == [AppendOutcome.UNKNOWN]
        for use in (store.check(), entries_of(store, start.owner), store.read_ranking("due", 1)):
            with pytest.raises(StoreUnavailable, match="Set `appendonly yes`"):
                await use
        assert server.call("DBSIZE") == 0


async def test_a_setting_changed_under_an_open_connection_is_noticed(server, connect, monkeypatch):
    monkeypatch.setattr(link, "SECONDS_BETWEEN_CHECKS", 0)
    store = await connect(server.url)
    await store.check()
    server.call("CONFIG", "SET", "appendfsync", "everysec")
    assert await store.commit([first()]) == [AppendOutcome.UNKNOWN]
    server.call("CONFIG", "SET", "appendfsync", "always")
    await assert_works(store)


@pytest.mark.parametrize(
    ("rule", "missing"),
    [("resetchannels", "publish, subscribe"), ("-unlink", "unlink"), ("resetkeys", "get, set")],
)
async def test_a_user_without_a_right_is_refused_at_the_start(server, connect, rule, missing):
    server.call("ACL", "SETUSER", "skat", "on", f">{PASSWORD}", "~*", "&*", "+@all", rule)
    with pytest.raises(StoreUnfit, match=f"run: {missing}") as error:
        await connect(f"redis://skat:{PASSWORD}@{server.address}")
    assert ACL_RULES in str(error.value)


@pytest.mark.parametrize(
    "url",
    [f"redis://{HOST}?min_replicas=1", f"redis+cluster://{HOST}?min_replicas=1"],
)
def test_min_replicas_is_ours_and_must_be_a_number(url):
    assert (read_url(url).min_replicas, "min_replicas" in read_url(url).server.options) == (
        1,
        False,
    )
    with pytest.raises(StoreUnfit, match="whole number"):
        read_url(url.replace("=1", "=-1"))


async def test_a_newer_format_is_refused(server, connect):
    await connect(server.url)
    assert server.call("INCR", keys.FORMAT) == FORMAT_VERSION + 1
    with pytest.raises(StoreUnfit, match="Upgrade Vorhand"):
        await connect(server.url, vouched=True)


@pytest.mark.parametrize("form", ["redis://{}", "redis+sentinel://{}/x", "redis+cluster://{}"])
async def test_an_unreachable_redis_is_named_without_its_password(connect, form):
    address = f"{HOST}:{free_port()}"
    with pytest.raises(StoreUnavailable, match=address) as error:
        await connect(form.format(f"user:{PASSWORD}@{address}"))
    assert_keeps_the_password(error)


async def test_a_wrong_or_missing_password_is_refused(tmp_path, connect):
    with RedisServer(tmp_path, requirepass="pikbube") as server:
        for credentials in ("", f":{PASSWORD}@"):
            with pytest.raises(StoreUnfit, match="user or password") as error:
                await connect(f"redis://{credentials}{server.address}")
            assert_keeps_the_password(error)


@pytest.mark.parametrize(
    "url",
    [
        "",
        f"{HOST}:1",
        f"http://:{PASSWORD}@{HOST}:1",
        f"redis://user:{PASSWORD}",
        f"redis://:{PASSWORD}/1@{HOST}:1",
        f"redis://{HOST}:1?{PASSWORD}@{HOST}:1",
        f"redis://{HOST}:1/first",
        f"redis+sentinel://:{PASSWORD}@{HOST}:1",
        f"redis+cluster://{HOST}:1/2",
        f"redis+cluster://{HOST}:1,",
    ],
)
def test_a_malformed_url_is_refused_with_the_forms_to_use(url):
    with pytest.raises(StoreUnfit, match="must look like") as error:
        read_url(url)
    assert_keeps_the_password(error)


async def test_an_unknown_option_is_refused(server, connect):
    with pytest.raises(StoreUnfit, match="option"):
        await connect(f"{server.url}?trumps=clubs")


def test_sentinels_have_a_login_of_their_own():
    url = read_url("redis+sentinel://me:a%40b@one:1,[::1]/club/3?sentinel_password=other")
    assert (url.service, url.database, url.server.options["password"]) == ("club", 3, "a@b")
    assert [seed.address for seed in url.seeds] == [("one", 1), ("::1", 26379)]
    assert {(s.options["username"], s.options["password"]) for s in url.seeds} == {(None, "other")}


async def test_sentinel_with_a_password_and_a_database(tmp_path, connect):
    with SentinelGroup(tmp_path, replicas=1, requirepass=PASSWORD) as group:
        await assert_works(await connect(f"{group.url}/3"))
        assert group.master.call("DBSIZE") == 0


async def test_databases_share_no_hints(server, connect):
    ours, theirs = await connect(f"{server.url}/1"), await connect(f"{server.url}/2")
    async with listening(ours) as hints:
        await anext(hints)
        await theirs.notify(b"theirs")
        assert await hear_own_hint(ours, hints) == []


async def test_a_unix_socket(tmp_path, connect):
    # The path of a socket must be short.
    with tempfile.TemporaryDirectory() as short, RedisServer(tmp_path, unixsocket=f"{short}/s"):
        await assert_works(await connect(f"unix://{short}/s"))


@pytest.fixture
def certificate(tmp_path):
    """For loopback, in one file with its key."""
    file = tmp_path / "tls.pem"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    subprocess.run(
        [*request.split(), "-addext", f"subjectAltName=IP:{HOST}", "-keyout", file, "-out", file],
        check=True,
        capture_output=True,
    )
    return file


async def test_tls_checks_the_certificate(tmp_path, connect, certificate):
    port = free_port()
    files = {"tls_cert_file": certificate, "tls_key_file": certificate}
    with RedisServer(tmp_path, tls_port=port, tls_auth_clients="no", **files):
        await assert_works(await connect(f"rediss://{HOST}:{port}?ssl_ca_certs={certificate}"))
        with pytest.raises(StoreUnavailable, match="certificate"):
            await connect(f"rediss://{HOST}:{port}")
