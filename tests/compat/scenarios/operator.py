"""An operator's access, switch, invitation and acts; reports, a block and each kind of sanction."""

import contextlib

from tests.compat.visitor import come_together, secret_of
from vorhand.hosting.clock import now_ms
from vorhand.hosting.keys import identity_of
from vorhand_protocol import moves

NAMES = ("Witness", "Banned", "Silenced", "Renamed")


async def set_up_operator(url, key):
    """After all else, since it ends sign-ups."""
    async with contextlib.AsyncExitStack() as stack:
        operator, witness, *others = await come_together(stack, url, ["Operator", *NAMES])
        opened = await witness.ask("open", name=witness.name, options={"seats": 5})
        for seat, other in enumerate(others, 1):
            await other.enter(opened["table"], opened["key"])
            await other.act(moves.Sit(other.name))
            subject = {"type": "name_at_table", "table": opened["table"], "place": "seat"}
            subject |= {"number": seat, "name": other.name}
            await witness.ask("report", subject=subject, note=f"About seat {seat}")
        await witness.ask("block", subject=subject)

        await operator.ask("become_operator", key=key)
        banned, silenced, renamed = (identity_of(secret_of(name)) for name in NAMES[1:])
        await operator.ask("ban", person=banned, reason="Cheating")
        await operator.ask("silence", person=silenced, days=30, reason="Insults")
        await operator.ask("rename", person=renamed, name="Player", reason="Offensive")
        invitation = (await operator.ask("invite_member"))["key"]
        await operator.ask("set_switch", switch="sign_ups", on=False)
    return {"at": now_ms(), "invitation": invitation}
