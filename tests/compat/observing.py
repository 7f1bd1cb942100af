"""What people can read of stored things, as plain data. Looking changes nothing.

A *link* holds the arguments with which a thing is found again.
"""

from tests.compat.visitor import Visitor, as_plain
from vorhand_protocol import room_pages as pages

# These tell of the running server, not of what is stored.
PASSING_FIELDS = ("online", "spectators", "paused", "since")


def without(fields, value):
    return {field: part for field, part in as_plain(value).items() if field not in fields}


async def observe_table(url, table, key, viewers):
    seen = {}
    for name in viewers:
        async with Visitor(url, name) as viewer:
            await viewer.enter(table, key)
            seen[f"view of {name}"] = without(PASSING_FIELDS, viewer.view)
            seen[f"moves of {name}"] = await viewer.receipts()
            seen[f"chat of {name}"] = list(viewer.chat.values())
            if name == viewers[0]:
                seen |= await games_seen_by(viewer, table, key)
    return seen


async def games_seen_by(viewer, table, key):
    reviews = [await viewer.review(n + 1) for n in range(viewer.view.deal)]
    games = [
        {"type": "table_game", "table": table, "number": review.row.number, "key": key}
        for review in filter(None, reviews)
    ]
    # These are read from the log's old entries, which opening a table passes over.
    auctions = [(await viewer.ask("get_replay", game=game))["auction"] for game in games]
    return {
        "rows": await viewer.rows(),
        "settlement": (await viewer.ask("get_rows"))["settlement"],
        "reviews": reviews,
        "auctions": auctions,
    }


async def observe_sheet(url, evenings, keys):
    seen = {}
    async with Visitor(url, "East") as reader:
        for number, sheet in enumerate(evenings, 1):
            for use, key in keys.items():
                shown = await reader.ask("follow_sheet", sheet=sheet, key=key)
                seen[f"evening {number} to {use}"] = shown
            seen[f"rows of evening {number}"] = await reader.ask("get_sheet_rows")
    return seen


async def observe_room(url, room, keys, players):
    async with Visitor(url, "North") as director:
        seen = {"keys": await director.follow_room(room, keys["director"]), "view": director.room}
        seen |= await pages_seen_by(director)
    tables = {}
    for name in players:
        async with Visitor(url, name) as player:
            await player.follow_room(room)
            seen[f"part of {name}"] = player.part
            if table := player.part.seat.table_id:
                tables.setdefault(table, []).append(name)
    for table, viewers in tables.items():
        seen[f"table of {viewers[0]}"] = await observe_table(url, table, None, viewers)
    return seen


async def pages_seen_by(director):
    settings = director.room.settings
    tables = (await director.read(pages.TablesQuery())).lines
    queries = {
        "standings": pages.StandingsQuery(),
        "entrants": pages.EntrantsQuery(),
        "acts": pages.ActsQuery(),
        "race": pages.RaceQuery(),
        **{f"list {line.table}": pages.ListQuery(1, line.table) for line in tables},
    }
    if settings.team_size:
        queries["teams"] = pages.TeamsQuery()
    if settings.format == "anytime":
        del queries["race"]
    if settings.format in ("duplicate", "anytime"):
        queries["board"] = pages.BoardQuery(1, 1)
    seen = {name: without(["query"], await director.read(query)) for name, query in queries.items()}
    return seen | {"tables": [without(PASSING_FIELDS, line) for line in tables]}


def outline(listing):
    """The lobby leaves computers' levels empty, and is free to fill them in one day."""
    return as_plain(listing) | {"seats": [seat and seat.name for seat in listing.seats]}


async def observe_account(url, name, season, **_credentials):
    async with Visitor(url, name) as owner:
        seen = {
            "account": await owner.ask("get_account"),
            "profile": await owner.ask("get_profile"),
            "seasons": await owner.ask("get_my_seasons"),
            "rooms": await owner.my_rooms(),
            "running tables": {each.table: outline(each) for each in (await owner.lobby()).mine},
            "data": without(["tables", "next"], await owner.ask("get_my_data")),
            # Their rows are recorded with the tables.
            "data at tables": {
                part.table: without(["rows"], part) | {"rows": len(part.rows)}
                for part in await owner.my_data()
            },
        }
    async with Visitor(url, "East") as guest:
        profile = seen["account"]["account"]["profile"]
        return seen | {
            "listed profile": await guest.ask("get_profile", profile=profile),
            "profile of a guest": await guest.ask("get_profile"),
            "ratings": await guest.ask("get_ratings"),
            "season": await guest.ask("get_season", season=season),
        }


async def observe_group(url, group):
    async with Visitor(url, "Keeper") as keeper:
        view = (await keeper.ask("follow_group", group=group))["view"]
        # Which evenings are on, and so which are listed, goes by the time.
        seen = {"view": without(["evenings"], view), "listed": await keeper.ask("get_my_groups")}
        for request in ("get_group_table", "get_group_records", "get_group_ledger"):
            seen[request] = await keeper.ask(request, group=group)
    return seen


async def observe_operator(url, **_time_and_invitation):
    async with Visitor(url, "Operator") as operator, Visitor(url, "Witness") as witness:
        requests = ("get_operator_settings", "get_operator_acts", "get_reports", "get_sanctions")
        seen = {request: await operator.ask(request) for request in requests}
        return seen | {"data of a witness": (await witness.ask("get_my_data"))["moderation"]}


OBSERVERS = {
    "operator": observe_operator,
    "group": observe_group,
    "table": observe_table,
    "sheet": observe_sheet,
    "room": observe_room,
    "account": observe_account,
}


async def observe(url, kind, link):
    return as_plain({"kind": kind, "link": link} | await OBSERVERS[kind](url, **link))
