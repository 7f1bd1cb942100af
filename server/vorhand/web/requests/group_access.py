"""The group that a request names, for its members only."""

import asyncio
from collections.abc import Sequence

from msgspec.structs import replace

from vorhand.groups.draft import GroupDraft
from vorhand.hosting.groups import catching_up, service
from vorhand.hosting.groups.storage import GroupDocument
from vorhand.hosting.rooms.reading import read_title
from vorhand.web.caller import COST_OF_READING, Caller
from vorhand_protocol.group import EveningLine


async def _own_group(caller: Caller, group_id: str) -> GroupDocument:
    caller.spend(COST_OF_READING)
    with caller.limiting_guesses():
        return await service.group_of_member(caller.hub.logs, group_id, caller.identity)


async def group_to_read(caller: Caller, group_id: str) -> GroupDraft:
    return await as_seen_by(caller, await _own_group(caller, group_id))


async def as_seen_by(caller: Caller, document: GroupDocument) -> GroupDraft:
    current = await catching_up.as_it_is(caller.hub.logs, document)
    return GroupDraft(current.group, current.texts, caller.identity, current.now)


async def group_to_change(caller: Caller, group_id: str) -> GroupDocument:
    """Takes in finished games first, so that they keep the names, devices and fees they had."""
    document = await _own_group(caller, group_id)
    await catching_up.catch_up(caller.hub.logs, document)
    return document


async def with_titles(caller: Caller, lines: Sequence[EveningLine]) -> tuple[EveningLine, ...]:
    rooms = [line.source for line in lines if line.kind == "room"]
    titles = dict(
        zip(
            rooms,
            await asyncio.gather(*(read_title(caller.hub.store, it) for it in rooms)),
            strict=True,
        )
    )
    return tuple(replace(line, title=titles.get(line.source, "")) for line in lines)
