"""Damage to the switches opens no closed club, and damage to the sanctions shuts nobody out."""

import pytest

from tests.accounts.people import sign_up
from tests.operating.operators import guest, operator_at, refusal_of, switch
from tests.store.damaging import leaf_pages, spoil
from tests.support.commands import complaint_of, report_of
from tests.support.sockets import eventually
from vorhand.store.interface import SetField
from vorhand.store.sqlite.folder import DATA_FILE


async def opens_a_table(bare):
    return refusal_of(await bare.ask("open", name="Anna")) or "yes"


@pytest.mark.parametrize("value", [b"\xc1", None], ids=["garbled", "lost"])
async def test_unreadable_switches_keep_guests_out_until_they_are_set(start_on_store, value):
    site = await start_on_store(tick=0.02)
    operator, member = await operator_at(site), await sign_up(site, "anna")
    await switch(site, operator, stakes=False)
    await site.store.change("operator:controls", [SetField("value", "value", value)])
    await eventually(lambda: site.hub.logs.health.alarms)
    switches = (await operator.ask("get_operator_settings"))["switches"]
    assert (switches["stakes"], switches["members_only"]) == (False, False)

    await site.stop()
    site = await start_on_store(tick=0.02)
    await eventually(lambda: site.hub.logs.health.alarms)
    assert await opens_a_table(await guest(site)) == "members_only"
    assert await opens_a_table(await guest(site, member.secret)) == "yes"
    operator = await operator_at(site)
    [alarm] = (await operator.ask("get_server_status"))["alarms"]
    assert "switches" in alarm["message"] and alarm["code"] == "switches_unreadable"
    assert not (await operator.ask("get_operator_settings"))["switches"]["sign_ups"]
    await switch(site, operator, members_only=False)
    assert await opens_a_table(await guest(site)) == "yes"


@pytest.mark.parametrize("table", ["entries", "fields"])
async def test_a_damaged_page_stops_no_server_and_mending_brings_the_records_back(
    start_site, tmp_path, table
):
    site = await start_site(sqlite=True)
    operator, rude, member = await operator_at(site), await guest(site), await sign_up(site, "anna")
    await operator.ask("ban", person=rude.identity)
    await switch(site, operator, stakes=False)
    await site.stop()
    file = tmp_path / "club.backup"
    await report_of("backup", file, "--data", tmp_path, "--json")
    [page] = leaf_pages(tmp_path / DATA_FILE)[table]
    spoil(tmp_path / DATA_FILE, page)

    site = await start_site(sqlite=True)
    # The one page of fields also says who has an account.
    if table == "entries":
        assert (await (await guest(site)).ask("get_account"))["type"] == "my_account"
    await site.stop()
    await complaint_of("backup", file, "--data", tmp_path)
    for each in tmp_path.glob(f"{DATA_FILE}*"):
        each.unlink()
    for source in (file, tmp_path / "club.backup.before-damage"):
        await report_of("restore", source, "--data", tmp_path, "--merge", "--keep-logins", "--json")

    site = await start_site(sqlite=True)
    assert await opens_a_table(await guest(site, rude.secret)) == "banned"
    assert (await (await guest(site, member.secret)).ask("get_account"))["account"][
        "user"
    ] == "anna"
    settings = await (await guest(site, operator.secret)).ask("get_operator_settings")
    assert (settings["switches"]["stakes"], settings["switches"]["members_only"]) == (False, False)
