"""Going back to a backup undoes no erasure, ban or replaced credential that is still known."""

import contextlib
import gzip
import secrets
import shutil
from datetime import UTC, datetime, timedelta

import pytest

from tests.accounts.evenings import asked
from tests.accounts.people import NEW_PASSWORD, PASSWORD, is_turned_away, log_in, sign_up
from tests.bounds.visitors import act
from tests.cli.test_backup import held_in
from tests.hosting.test_personal_data import stored_text
from tests.moderation.people import ACCESS, deal, seat
from tests.operating.operators import guest, operator_at, refusal_of, switch
from tests.operating.test_damage import opens_a_table
from tests.privacy.examples import EXAMPLES, TEXT
from tests.support.commands import complaint_of, report_of, vorhand
from tests.support.refusals import refused
from tests.support.rooms import open_room, post_list
from tests.support.server_process import ForkedServer
from tests.support.sockets import Site, eventually
from tests.web.test_room_links import bringing, co_director, keys_seen_by
from vorhand.hosting.hub import Settings
from vorhand.store import backup_file, backups
from vorhand.store.backup_file import Owned
from vorhand.store.opening import open_store
from vorhand.store.sqlite.folder import DATA_FILE
from vorhand.web.app import create_app
from vorhand_protocol import room_moves
from vorhand_protocol.errors import NoSuchTable


class Club:
    """Store 0 is in use, and store 1 beside it is gone back to. The backups lie elsewhere."""

    def __init__(self, start, redis, folder):
        self._start, self.redis, self.folder = start, redis, folder
        self.file = folder / "kept/elsewhere/old.backup"
        self.file.parent.mkdir(parents=True)

    def options(self, number):
        data = "--data", self.folder / str(number)
        return (*data, "--redis", f"{self.redis.url}/{number}") if self.redis else data

    async def start(self, number=0):
        url = self.redis and f"{self.redis.url}/{number}"
        self.site = await self._start(url, self.folder / str(number))
        return self.site

    async def back_up(self, name="old.backup"):
        file = self.file.with_name(name)
        await backups.replace(self.site.store, file, lambda _: None, may_shrink=True)

    async def lose_store(self):
        await self.site.aclose()
        self.redis.call("FLUSHALL") if self.redis else shutil.rmtree(self.folder / "0")

    async def go_back(self, *options, to=1):
        await self.site.aclose()
        restore = "restore", self.file, *self.options(to), *options, "--json"
        self.report, again = await report_of(*restore), await report_of(*restore)
        assert again["restored"] == 0
        return await self.start(to)


@pytest.fixture(params=["redis", "sqlite"])
async def club(request, aiohttp_server, shared_redis, tmp_path, forked_workers, cheap_passwords):
    shared_redis.call("FLUSHALL")
    async with contextlib.AsyncExitStack() as stack:

        async def start(url, data):
            store = await open_store(redis_url=url, data=data)
            server = await aiohttp_server(create_app(store, Settings(tick=0.05), ACCESS))
            return await stack.enter_async_context(Site(server, store))

        yield Club(start, shared_redis if request.param == "redis" else None, tmp_path)


async def test_an_erased_person_stays_erased_in_every_kind_even_at_a_deleted_table(club):
    site = await club.start()
    person, operator = await guest(site), await operator_at(site)
    for example in dict.fromkeys(EXAMPLES.values()):
        await example(site, person, operator)
    table, _ = await seat(person, await guest(site), names=[TEXT, "Stays"])
    await club.back_up()
    await asked(operator, "delete_place", kind="table", place=table)
    await asked(operator, "erase_person", person=person.identity)
    site = await club.go_back()
    text = await stored_text(site.store)
    assert TEXT not in text and "Stays" in text and "user-name:" not in text
    assert await is_turned_away(site, person.secret)


async def test_a_shared_sheet_loses_the_names_that_were_chosen(club):
    site = await club.start()
    writer, reader = await guest(site), await guest(site)
    sheet = await asked(writer, "open_sheet", names=["Quirinia", "Berta", "Clara"], options={})
    await asked(reader, "follow_sheet", sheet=sheet["sheet"], key=sheet["key"])
    await club.back_up()
    await asked(writer, "erase_me", own_names=["Quirinia"])
    text = await stored_text((await club.go_back()).store)
    assert "Quirinia" not in text and "Berta" in text


@pytest.mark.parametrize("evenings_later", [0, 2])
async def test_a_writer_who_was_shut_out_of_a_sheet_stays_out(club, evenings_later):
    site = await club.start()
    owner, spoiler = await guest(site), await guest(site)
    opened = await asked(owner, "open_sheet", names=["Anna", "Berta", "Clara"], options={})
    sheet = opened["sheet"]
    for each in (owner, spoiler):
        shown = await asked(each, "follow_sheet", sheet=sheet, key=opened["key"])
    await club.back_up()
    for _ in range(evenings_later):
        later = await asked(owner, "next_evening", revision=shown["view"]["revision"])
        shown = await asked(owner, "follow_sheet", sheet=later["sheet"])
    for _ in range(2):
        await asked(owner, "replace_sheet_links")
    new_key = (await asked(owner, "get_keys", of="sheet"))["key"]

    site = await club.go_back()
    for key in (None, opened["key"]):
        answer = await (await guest(site, spoiler.secret)).ask("follow_sheet", sheet=sheet, key=key)
        assert refusal_of(answer) == "no_such_table"
    assert (await asked(await guest(site, owner.secret), "follow_sheet", sheet=sheet))["is_owner"]
    await asked(await guest(site), "follow_sheet", sheet=sheet, key=new_key)


@pytest.mark.parametrize("known_by", ["the store", "a later backup"])
async def test_bans_names_passwords_and_switches_stay_as_they_were_last(club, known_by):
    site = await club.start()
    operator, anna = await operator_at(site), await sign_up(site, "anna")
    rude, pardoned, newcomer = [await guest(site) for _ in range(3)]
    await seat(rude, names=["Rudeword"])
    await asked(rude, "say", text="Insult")
    await asked(operator, "ban", person=pardoned.identity)
    await club.back_up()
    await asked(operator, "rename", person=rude.identity, name="Plain")
    await asked(operator, "ban", person=rude.identity, remove_chat=True)
    await asked(operator, "unban", person=pardoned.identity)
    await asked(anna, "change_password", old_password=PASSWORD, password=NEW_PASSWORD)
    await sign_up(site, "berta", newcomer.secret)
    await seat(await guest(site), names=["Latecomer"])
    await switch(site, operator, stakes=False)
    if known_by == "a later backup":
        await club.back_up("new.backup")
        await club.lose_store()

    site = await club.go_back()
    assert await opens_a_table(await guest(site, rude.secret)) == "banned"
    assert await opens_a_table(await guest(site, pardoned.secret)) == "yes"
    text = await stored_text(site.store)
    assert not [word for word in ("Rudeword", "Insult", "Latecomer") if word in text]
    old = await (await guest(site)).ask("log_in", user="anna", password=PASSWORD)
    assert refusal_of(old) == "wrong_login"
    await log_in(site, "anna", NEW_PASSWORD)
    await log_in(site, "berta")
    assert not (await asked(await operator_at(site), "get_operator_settings"))["switches"]["stakes"]


async def test_a_rooms_replaced_links_and_dismissed_directors_stay_out(club):
    site = await club.start()
    opened, director, _ = await open_room(site, 1)
    await post_list(site, opened, "Berta\nClara")
    await co_director(site, opened, "Deputy")
    printed = await keys_seen_by(director)
    await club.back_up()
    await director.room_act(room_moves.DismissDirector())
    for link in ("invitation", "all_personal"):
        await director.room_act(room_moves.ReplaceLink(link))
    await director.room_act(room_moves.AddEntrant("Latecomer"))
    later, reprinted = (await site.hub.rooms.get(opened.room)).room, await keys_seen_by(director)

    site = await club.go_back()
    for key in (opened.keys.director, opened.keys.invitation, printed[1]):
        with refused(NoSuchTable()):
            await bringing(site, opened, key)
    room = (await site.hub.rooms.get(opened.room)).room
    assert room.directors == later.directors and len(room.directors) == 1
    assert len(room.entrants) == len(later.entrants) - 1
    assert (await bringing(site, opened, reprinted[1])).part.entrant == 1


async def test_a_seat_that_moved_in_mid_game_stays_moved_and_a_replaced_link_void(club):
    site = await club.start()
    people, phone = [await guest(site) for _ in range(3)], await guest(site)
    table, _ = await seat(*people)
    await deal(*people)
    moved, leaked, new = (secrets.token_hex(16) for _ in range(3))
    assert await act(people[1], "issue_seat_link", seat=1, key=leaked) is None
    await club.back_up()
    assert await act(people[1], "issue_seat_link", seat=1, key=new) is None
    assert await act(people[0], "issue_seat_link", seat=0, key=moved) is None
    await phone.enter(table, moved)
    assert await act(phone, "use_seat_link", key=moved) is None

    site = await club.go_back()
    await (back := await guest(site, phone.secret)).enter(table)
    assert (back.view["seat"], len(back.view["hand"])) == (0, 10)
    for secret, key in ((people[0].secret, None), (None, leaked)):
        refusal = await (await guest(site, secret)).ask("enter", table=table, key=key)
        assert refusal_of(refusal) == "no_such_table"


async def test_a_table_s_replaced_invitation_stays_void(club):
    site = await club.start()
    host, friend, spoiler = [await guest(site) for _ in range(3)]
    table, old_key = await seat(host, friend)
    await club.back_up()
    await spoiler.enter(table, old_key)
    assert await act(spoiler, "sit", name="South") is None
    assert await act(host, "remove", seat=2, shut_out=True) is None
    new_key = (await asked(host, "get_keys", of="table"))["key"]

    site = await club.go_back()
    await (spoiler := await guest(site, spoiler.secret)).enter(table, old_key)
    assert "sit" not in (spoiler.view or {}).get("offers", ())
    await (newcomer := await guest(site)).enter(table, new_key)
    assert await act(newcomer, "sit", name="West") is None


async def test_merging_into_an_emptied_store_joins_its_bans_and_erasures(club):
    site = await club.start()
    early, late, person = [await guest(site) for _ in range(3)]
    await seat(person, names=["Quirinia"])
    await asked(await operator_at(site), "ban", person=early.identity)
    await club.back_up()
    await club.lose_store()
    site = await club.start()
    await asked(await operator_at(site), "ban", person=late.identity)
    await asked(await guest(site, person.secret), "erase_me")
    site = await club.go_back("--merge", to=0)
    assert "Quirinia" not in await stored_text(site.store)
    for each in (early, late):
        assert await opens_a_table(await guest(site, each.secret)) == "banned"


async def test_a_user_name_goes_to_a_later_account_only_if_it_was_given_up(club):
    site = await club.start()
    anna, berta = await sign_up(site, "anna"), await sign_up(site, "berta")
    await club.back_up()
    await asked(anna, "delete_account", password=PASSWORD)
    await sign_up(site, "anna", password=NEW_PASSWORD)
    await club.back_up("new.backup")
    await club.lose_store()
    site = await club.start()
    await sign_up(site, "berta", password=NEW_PASSWORD)
    await sign_up(site, "clara", berta.secret, password=NEW_PASSWORD)
    site = await club.go_back("--later", club.file.with_name("new.backup"))
    await log_in(site, "anna", NEW_PASSWORD)
    await log_in(site, "berta", PASSWORD)


async def backed_up_and_erased(club):
    site = await club.start()
    await seat(person := await guest(site), names=["Quirinia"])
    await club.back_up()
    await asked(person, "erase_me")


async def test_after_a_total_loss_it_says_that_all_is_as_it_was(club):
    await backed_up_and_erased(club)
    await club.lose_store()
    # Another club's backup in the same folder says nothing about this one.
    other = await club.start(2)
    await asked(await operator_at(other), "ban", person=(await guest(other)).identity)
    await club.back_up("other.backup")
    await other.aclose()
    site = await club.go_back()
    text = await stored_text(site.store)
    assert "Quirinia" in text and "sanctions" not in text
    said = (await vorhand("restore", club.file, *club.options(3))).stdout
    made_at = datetime.fromisoformat(club.report["made_at"]).astimezone()
    assert "No later store or backup was found" in said and f"{made_at:%F %T}" in said


async def test_the_search_can_be_left_out_and_a_source_named(club):
    await backed_up_and_erased(club)
    await club.site.aclose()
    missing = "--later", club.folder / "missing"
    assert "No such file" in await complaint_of("restore", club.file, *club.options(1), *missing)
    assert "Quirinia" in await stored_text((await club.go_back("--no-search")).store)
    site = await club.go_back("--no-search", "--later", club.options(0)[-1], to=2)
    assert "Quirinia" not in await stored_text(site.store)
    assert (club.report["erased"], len(club.report["later"])) == (1, 1)


async def test_backups_that_outlast_their_week_lose_erased_people(start_site, tmp_path):
    site = await start_site(sqlite=True)
    await seat(person := await guest(site), await guest(site), names=["Quirinia", "Stays"])
    await site.stop()
    (folder := tmp_path / "data/backups").mkdir(parents=True)
    ages = {"2020-01-01.backup": 7, "before-damage.backup": 300, "2020-01-02.backup": 1}
    now, owners = datetime.now(UTC).replace(microsecond=0), await held_in(tmp_path)
    for name, days in ages.items():
        with backup_file.writing(folder / name, made_at=now - timedelta(days)) as add:
            for each in owners.items():
                add(Owned(*each))
    site = await start_site(sqlite=True)
    await asked(await guest(site, person.secret), "erase_me")
    await site.stop()
    shutil.move(tmp_path / DATA_FILE, tmp_path / "data")

    def naming(name):
        return {it for it in ages if name in gzip.decompress((folder / it).read_bytes())}

    with ForkedServer(tmp_path):
        await eventually(lambda: naming(b"Quirinia") == {"2020-01-02.backup"})
    assert naming(b"Stays") == ages.keys()
    assert backup_file.made_at(folder / "before-damage.backup") == now - timedelta(300)
