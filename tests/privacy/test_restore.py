"""Going back to a backup revives no login."""

import gzip

import pytest

from tests.accounts.evenings import asked
from tests.accounts.people import is_turned_away, log_in, sign_up
from tests.cli.test_backup import held_in, write_backup
from tests.moderation.people import seat
from tests.operating.operators import guest, operator_at, refusal_of
from tests.support.commands import report_of, vorhand
from vorhand.store import backups
from vorhand.store.backup_file import Owned
from vorhand.store.interface import Holdings


async def back_up(site, folder):
    await backups.replace(site.store, folder / "old.backup", lambda _: None, may_shrink=True)
    return folder / "old.backup"


@pytest.mark.parametrize("keep_logins", [False, True])
async def test_logins_end_unless_they_are_kept_and_everyone_keeps_their_seat(
    start_site, tmp_path, keep_logins
):
    site = await start_site()
    member, visitor = await sign_up(site, "anna"), await guest(site)
    lost_phone, operator = await log_in(site, "anna"), await operator_at(site)
    table, _ = await seat(member, visitor)
    await asked(operator, "invite_member")
    await asked(operator, "set_switch", switch="free_chat", on=False)
    file = await back_up(site, tmp_path)
    await site.aclose()

    restore = "restore", file, "--data", tmp_path, *["--keep-logins"] * keep_logins
    assert ("were not restored" in (await vorhand(*restore)).stdout) != keep_logins
    again = await report_of(*restore, "--json")
    assert again["already_there"] == again["items"]

    site = await start_site(sqlite=True)
    for secret in (member.secret, lost_phone):
        assert await is_turned_away(site, secret) != keep_logins
    status = await (await guest(site, operator.secret)).ask("get_server_status")
    assert refusal_of(status) == (None if keep_logins else "operator_only")
    settings = await asked(await operator_at(site), "get_operator_settings")
    assert (settings["invitations"], settings["switches"]["free_chat"]) == (keep_logins, False)
    for number, secret in enumerate((await log_in(site, "anna"), visitor.secret)):
        await (back := await site.bare(secret)).enter(table)
        assert back.view["seat"] == number


async def test_a_backup_without_a_date_and_with_a_damaged_account_is_restored(tmp_path):
    damaged = Holdings([b"x" * 12], {"value": {"value": b"\xc1"}}, {})
    file = write_backup(tmp_path / "old.backup", [Owned("account:someone", damaged)])
    file.write_bytes(gzip.compress(gzip.decompress(file.read_bytes()), mtime=0))
    assert "an unknown time" in (await vorhand("restore", file, "--data", tmp_path)).stdout
    assert await held_in(tmp_path) == {"account:someone": damaged}
