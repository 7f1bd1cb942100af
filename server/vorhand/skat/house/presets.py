"""The usual sets of rules, and which sets contradict themselves."""

from vorhand_protocol.errors import Refused, RuleNeeds
from vorhand_protocol.house_rules import ISKO, HouseRules, Scoring

PRESETS: dict[str, tuple[HouseRules, Scoring]] = {
    "tournament": (ISKO, "seeger-fabian"),
    "pub": (
        HouseRules(
            kontra=True,
            all_pass="ramsch",
            bock=("sixty_all", "kontra_won", "grand_lost"),
            after_bock="schieberamsch",
        ),
        "plain",
    ),
    "old_pack": (HouseRules(grand_ouvert_36=True, lost_hand_not_doubled=True), "seeger-fabian"),
}
# Each variant, or Bock trigger, with the rule that it is a variant of.
NEEDS = (
    RuleNeeds("kontra_needs_bid", "kontra"),
    RuleNeeds("kontra_through_first_trick", "kontra"),
    RuleNeeds("further_doublings", "kontra"),
    RuleNeeds("kontra_won", "kontra"),
    RuleNeeds("kontra_and_re", "kontra"),
    RuleNeeds("skat_to_last_trick", "ramsch"),
    RuleNeeds("ten_ranks_low", "ramsch"),
    RuleNeeds("knocking", "ramsch"),
    RuleNeeds("grand_hand_first", "all_pass"),
    RuleNeeds("jacks_may_be_pushed", "schieberamsch"),
    RuleNeeds("every_push_doubles", "schieberamsch"),
    RuleNeeds("bocks_multiply", "bock"),
    RuleNeeds("after_bock", "bock"),
)


def check_rules(rules: HouseRules) -> None:
    in_force = {name for name in rules.__struct_fields__ if getattr(rules, name)} | {*rules.bock}
    for kind in (rules.all_pass, rules.after_bock):
        if kind is not None:
            in_force |= {"ramsch", kind}
    for need in NEEDS:
        if need.rule in in_force and need.needs not in in_force:
            raise Refused(need)
