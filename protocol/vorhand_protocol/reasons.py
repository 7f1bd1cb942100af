"""Why one move is better than another, as a player at the table would put it."""

from typing import Literal

from vorhand_protocol.base import Value
from vorhand_protocol.game import Card, FollowSuit, GameType

Theme = Literal[
    "bidding",
    "overbidding",
    "hand_games",
    "choosing_game",
    "grand",
    "discarding",
    "drawing_trumps",
    "smearing",
    "leading",
    "taking_tricks",
    "keeping_cards",
    "counting",
    "null",
]

# What a side plays for. The last two are to escape schneider and schwarz.
Goal = Literal["win", "schneider", "schwarz", "out_of_schneider", "one_trick"]

# docs/protocol/coaching.md says what each claims, and with which fields.
TableReasonCode = Literal[
    # Calls.
    "good_suit",
    "good_grand",
    "good_null",
    "few_trumps",
    "few_top_cards",
    "beyond_value",
    "distrust_without",
    # Hand or skat, and the game.
    "hand_reaches_bid",
    "needs_no_skat",
    "skat_helps",
    "reaches_bid",
    "more_trumps",
    "more_side_aces",
    "worth_more",
    "weak_grand",
    "null_has_gaps",
    # Discards.
    "keep_trumps",
    "keep_ace",
    "discard_bare_ten",
    "discard_to_void",
    "keep_ten_guarded",
    "discard_points",
    "keep_long_suit",
    "discard_losers",
    "close_suit",
    "discard_gap",
    # Leads.
    "draw_trumps",
    "jacks_first",
    "trumps_are_gone",
    "top_trump",
    "cheap_trump",
    "spare_trumps",
    "lead_no_trump",
    "cash_top_card",
    "would_be_trumped",
    "make_declarer_trump",
    "partner_can_trump",
    "change_suit",
    "short_way_long_suit",
    "long_way_short_suit",
    "ace_waits_for_ten",
    "lead_few_points",
    "lead_long_suit",
    "few_left_to_follow",
    "lose_trick_early",
    "run_trumps",
    # Following, and some of them leads too.
    "reach_goal",
    "reach_schneider",
    "escape_schneider",
    "escape_schwarz",
    "keep_spitze",
    "smear",
    "smear_on_top_card",
    "smear_for_partner",
    "take_trick",
    "trump_in",
    "secure_trick",
    "bring_home",
    "win_cheaply",
    "leave_to_partner",
    "declarer_in_middle",
    "throw_off",
    "let_it_go",
    "give_few_points",
    "risk_few_points",
    "guard_ten",
    "keep_top_card",
    "void_suit",
    "keep_higher",
    "keep_their_suit",
    "keep_guarded_card",
    "make_them_pay",
    "play_top_card",
    # Cards in a null.
    "null_stay_under",
    "null_shed_high",
    "null_shed_gap",
    "null_play_low",
    "null_no_free_discard",
    "null_void_suit",
    "null_keep_low",
    # Cards in a Ramsch.
    "ramsch_stop_durchmarsch",
    "ramsch_stay_under",
    "ramsch_give_points",
    "ramsch_take_cheaply",
    "ramsch_dead_suit",
    "ramsch_play_low",
    "ramsch_few_points",
    "ramsch_shed_high",
    "ramsch_void_suit",
    "ramsch_keep_low",
]


class TableReason(Value, frozen=True):
    """A fact that the mover can know, which holds for the better move and not for the worse.

    In play, `card` is the better card and `other` the worse.
    """

    code: TableReasonCode
    theme: Theme
    card: Card | None = None
    other: Card | None = None
    suit: FollowSuit | None = None
    game: GameType | None = None
    count: int | None = None
    other_count: int | None = None
    value: int | None = None


class Missed(Value, frozen=True):
    """The `goal` that a card mainly put at risk, if that was not winning the game. `chance` is the
    goal's chance in percent after the better card, and `played_chance` after the card played."""

    goal: Goal
    chance: int
    played_chance: int
