"""The cookie that keeps a browser's secrets, and a player's own keys to a table."""

import pytest

from tests.accounts.people import problem_of
from tests.hosting.test_personal_data import stored_text
from vorhand.web.settings import WebSettings
from vorhand_protocol import moves

SECRETS = {"secret": "session." + "a" * 22 + "." + "b" * 43, "guest": "c" * 64}
CLUB = "https://club.example"


async def put(site, body, origin=None, **headers):
    headers = {"Origin": origin or site.url.rstrip("/"), **headers}
    return await site.http.put("/identity", json=body, headers=headers)


@pytest.mark.parametrize(
    ("origin", "name", "path"),
    [
        ("http://192.168.1.5:8000", "vorhand-8000", "/identity"),
        ("https://skat.example", "__Host-vorhand", "/"),
    ],
)
async def test_the_cookie_gives_the_secrets_back_and_is_renewed(site, origin, name, path):
    host = origin.partition("//")[2]
    cookie = (await put(site, SECRETS, origin, Host=host)).cookies[name]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", path)
    assert bool(cookie["secure"]) == origin.startswith("https")
    answer = await put(site, {}, origin, Host=host, Cookie=f"other=1; {name}={cookie.value}")
    assert await answer.json() == SECRETS and answer.headers["Cache-Control"] == "no-store"
    assert int(answer.cookies[name]["max-age"]) > 365 * 86_400
    assert await stored_text(site.store) == "[]"


async def test_no_other_page_reads_or_sets_the_cookie_even_if_it_may_open_sockets(start_site):
    site = await start_site(WebSettings(origins=(CLUB,)))
    [cookie] = (await put(site, SECRETS)).cookies.values()
    sent = {"Cookie": f"{cookie.key}={cookie.value}"}
    for body in ({}, SECRETS):
        for origin in (CLUB, "null", "http://127.0.0.1:1", "http://["):
            answer = await put(site, body, origin, **sent)
            assert (answer.status, answer.cookies) == (403, {})
        assert (await put(site, body, **sent, **{"Sec-Fetch-Site": "same-site"})).status == 403
    for method in ("GET", "POST", "OPTIONS"):
        assert (await site.http.request(method, "/identity", headers=sent)).status == 405


async def test_a_bad_cookie_counts_as_none_and_bad_secrets_are_refused(site):
    [name] = (await put(site, SECRETS)).cookies
    for value in ("", "short", "x" * 200, '"\\303' + "x" * 30 + '"'):
        answer = await put(site, {}, Cookie=f"{name}={value}")
        assert (await answer.json())["secret"] is None and not answer.cookies
    for body in ([], {"secret": "x" * 22 + "\r\n"}, {"secret": "ü" * 22}, {"x": "x" * 2000}):
        assert (await put(site, body)).status == 400


async def test_a_player_without_the_link_can_invite_again(start_site):
    one, other = await start_site(), await start_site()
    north = await one.client()
    opened = await north.open("North")
    cleared = await one.bare(north.secret)
    assert (await cleared.enter(opened.table))["watch_key"] is None
    new = await cleared.ask("get_keys", of="table")
    assert new["key"] not in await stored_text(one.store)

    watcher = await other.bare()
    assert (await watcher.enter(opened.table, new["watch_key"]))["watch_key"] == new["watch_key"]
    assert "sit" not in watcher.view["offers"]
    assert problem_of(await watcher.ask("get_keys", of="table")) == "not_offered"
    for name, key in (("East", new["key"]), ("South", opened.key)):
        guest = await other.client()
        await guest.enter(opened.table, key)
        await guest.act(moves.Sit(name))
    assert [player.name for player in guest.view.players] == ["North", "East", "South"]
    elsewhere = await north.open("North")
    assert problem_of(await watcher.enter(elsewhere.table, new["key"])) == "no_such_table"
