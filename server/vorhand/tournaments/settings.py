"""Which settings a room may have, and which of them may still change."""

from msgspec.structs import replace

from vorhand.skat.house.presets import check_rules
from vorhand.tournaments import schedule, tries
from vorhand.tournaments.draft import RoomDraft, require
from vorhand.tournaments.patches import SetFees
from vorhand.tournaments.state import ROOM_NAME
from vorhand.tournaments.teams import Roster
from vorhand_protocol.errors import Refused
from vorhand_protocol.room import Fees, RoomSettings
from vorhand_protocol.room_errors import SettingUnfit
from vorhand_protocol.room_moves import ChangeSettings

_FIELDS = ("name", *RoomSettings.__struct_fields__)
_FIXED_ONCE_BEGUN = ("format", "rules", "team_size", "rated", "deals", "opponents")
_NOT_IN_ANYTIME = ("team_size", "rated", "entry_fee", "lost_game_fees", "prize_shares", "pot")
_WEEK_MS = 7 * 86_400_000
LONGEST_OPEN_MS = 13 * _WEEK_MS
# Forms give whole minutes, so a start in the current minute is not refused as past.
_START_MAY_BE_PAST_MS = 60_000


def with_format_defaults(settings: RoomSettings, now: int) -> RoomSettings:
    """In "anytime", sets what follows from the format, and the dates that were left open."""
    if settings.format != "anytime":
        return settings
    start_at = settings.start_at or now
    return replace(
        settings,
        start_at=start_at,
        closes_at=settings.closes_at or start_at + _WEEK_MS,
        series=1,
        rounds=settings.deals // 3,
        time_limit=None,
        check_in=False,
    )


def check_settings(settings: RoomSettings) -> None:
    check_rules(settings.rules)
    # Bock needs "classic": it would make tables' games differ in worth, and in number of deals.
    if settings.rules.bock and settings.format != "classic":
        raise Refused(SettingUnfit("rules"))
    if sum(settings.prize_shares) > 100:
        raise Refused(SettingUnfit("prize_shares"))
    # "anytime" has no teams, ratings or money: an entrant could preview deals in another browser.
    for key in _NOT_IN_ANYTIME if settings.format == "anytime" else ():
        if getattr(settings, key):
            raise Refused(SettingUnfit(key))


def check_start(settings: RoomSettings, now: int) -> None:
    if settings.start_at is not None and settings.start_at < now - _START_MAY_BE_PAST_MS:
        raise Refused(SettingUnfit("start_at"))


def check_closing(settings: RoomSettings, now: int) -> None:
    start, end = max(settings.start_at or now, now), settings.closes_at or 0
    if settings.format == "anytime" and not start < end <= start + LONGEST_OPEN_MS:
        raise Refused(SettingUnfit("closes_at"))


def change_settings(draft: RoomDraft, move: ChangeSettings, *, is_approved: bool) -> None:
    room, old = draft.room, draft.room.settings
    changed = _changed_by(draft, move)
    before = _final_prizes(draft)
    repriced = _reprice(draft, move) if move.reprice else ()
    if not changed and not repriced:
        return
    new = replace(old, **{key: getattr(move.settings, key) for key in changed if key != "name"})
    new = with_format_defaults(new, draft.now)
    _check_change(draft, new, changed)
    if "team_size" in changed and new.team_size is None:
        for number in range(len(room.entrants)):
            draft.set_entrant(number, team=None)
    if "check_in" in changed and not room.series:
        for number, entrant in enumerate(room.entrants):
            if entrant.status != "removed":
                draft.set_entrant(number, status="entered" if new.check_in else "present")
    if "name" in changed:
        draft.texts[ROOM_NAME] = move.name
    draft.set_head(settings=new)
    if "closes_at" in changed and room.is_anytime and room.series:
        draft.set_terms(ends_at=new.closes_at)
    if "rated" in changed:
        require(is_approved or not new.rated, "not_approved")
        draft.set_head(approved=room.head.directors[0] if new.rated else None)
    if ("break_time" if room.series else "start_at") in changed or draft.room.phase == "finished":
        schedule.plan_start(draft)
    # Changing the prizes of final results is a correction, and shows as one.
    after = _final_prizes(draft) if room.phase == "finished" else before
    if after == before:
        before = after = ()
    named, since = tuple(dict.fromkeys((*changed, *repriced))), 1 if repriced else None
    ends_early = named == ("series",) and new.series == len(room.series)
    draft.log(
        "settings_changed",
        is_needed=ends_early,
        settings=named,
        series=since,
        before=before,
        after=after,
    )


def _reprice(draft: RoomDraft, move: ChangeSettings) -> tuple[str, ...]:
    """Applies the new fees to all series so far, and returns the names of the fees that changed."""
    asked = [key for key in Fees.__struct_fields__ if move.only is None or key in move.only]
    repriced = []
    for number, series in enumerate(draft.room.series, 1):
        fees = replace(series.fees, **{key: getattr(move.settings, key) for key in asked})
        if fees != series.fees:
            draft.add(SetFees(number, fees))
            repriced += [key for key in asked if getattr(fees, key) != getattr(series.fees, key)]
    return tuple(repriced)


def _changed_by(draft: RoomDraft, move: ChangeSettings) -> tuple[str, ...]:
    def differs(key: str) -> bool:
        if key == "name":
            return move.name != draft.text(ROOM_NAME)
        return bool(getattr(move.settings, key) != getattr(draft.room.settings, key))

    asked = _FIELDS if move.only is None else move.only
    for key in asked:
        if key not in _FIELDS:
            raise Refused(SettingUnfit(key))
    return tuple([key for key in _FIELDS if key in asked and differs(key)])


def _check_change(draft: RoomDraft, new: RoomSettings, changed: tuple[str, ...]) -> None:
    room = draft.room
    if room.is_anytime != (new.format == "anytime"):
        raise Refused(SettingUnfit("format"))
    check_settings(new)
    if "closes_at" in changed or "start_at" in changed:
        check_closing(new, draft.now)
    # Once the deals may have been shown, nobody may play them any more.
    is_over = room.phase == "finished" or tries.is_too_late(room, draft.now)
    if "closes_at" in changed and is_over:
        raise Refused(SettingUnfit("closes_at"))
    for key in _FIXED_ONCE_BEGUN if room.series else ():
        if key in changed:
            raise Refused(SettingUnfit(key))
    if "start_at" in changed:
        check_start(new, draft.now)
    # Final results stay final.
    if new.series < len(room.series) or (room.phase == "finished" and "series" in changed):
        raise Refused(SettingUnfit("series"))
    if "team_size" in changed and new.team_size and Roster(draft).largest > new.team_size:
        raise Refused(SettingUnfit("team_size"))


def _final_prizes(draft: RoomDraft) -> tuple[int, ...]:
    if draft.room.phase != "finished":
        return ()
    return tuple([place.prize for place in draft.scoreboard.standings(draft.room) if place.prize])
