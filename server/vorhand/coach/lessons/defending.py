"""How two defenders work together."""

from vorhand.coach.lessons.script import Lessons, Script, Turn

LESSONS: Lessons = {
    "smearing": (
        Script(
            2,
            "CA CT CQ C8 SK S7 HT HK HJ DA / CJ SA ST SJ HA HQ H9 H7 DJ D8 / "
            "CK C9 SQ S9 H8 DT DK DQ D9 D7 / C7 S8",
            "18 pass pass skat hearts:S8,C7 DA D8",
            Turn("follow", "DT", "DK DQ"),
        ),
        Script(
            0,
            "C7 S9 S8 S7 HA HK HJ H9 DQ D8 / CA CK C9 SK SJ HT H8 H7 DA DK / "
            "CT CQ CJ SA ST SQ HQ DJ D9 D7 / C8 DT",
            "18 pass 20 yes 22 pass skat clubs:HQ,DT S8 SK SA DJ C7 SJ H8 D7",
            Turn("ace", "HA"),
        ),
        Script(
            0,
            "CQ C9 ST S9 S8 HA H9 DT D9 D7 / CT CJ C7 SA SK SQ S7 HQ HJ DA / "
            "CA CK SJ HT HK H8 H7 DQ DJ D8 / C8 DK",
            "18 pass 20 yes pass skat spades:HQ,CT D7 DK D8 CJ DJ S9 HJ SJ",
            Turn("trump_ten", "ST"),
        ),
    ),
    "keeping_cards": (
        Script(
            2,
            "SA SJ HA HT HK HQ HJ DT DJ D8 / CA CT CK CJ SQ S9 S8 H9 DA DQ / "
            "CQ C9 C8 ST SK S7 H8 H7 DK D9 / C7 D7",
            "pass pass 18 skat hearts:C7,D7 SA S8",
            Turn("no_points", "S7"),
        ),
        Script(
            1,
            "CA CT CJ SQ HA HK H8 H7 DT DJ / CQ C9 C8 C7 ST S7 DA DK DQ D9 / "
            "CK SA SK SJ S9 S8 HT HQ HJ H9 / D8 D7",
            "pass pass 18 skat hearts:D8,D7 CJ",
            Turn("guard", "C7 C8 C9", "CQ DK DQ D9"),
        ),
    ),
    "short_way": (
        Script(
            0,
            "CT C8 SK SQ S9 S8 S7 HT DT D7 / CQ SA ST SJ HA HK HJ H9 H7 DJ / "
            "CA CK CJ C9 HQ H8 DA DK DQ D9 / C7 D8",
            "18 pass pass skat hearts:C7,D8",
            Turn("short", "SK SQ S9 S8 S7", "HT"),
        ),
        Script(
            0,
            "CT CK C8 S8 HT H8 DT DQ DJ D9 / CQ CJ SA SQ S9 S7 H9 DA DK D7 / "
            "CA C9 ST SK SJ HA HK HQ HJ H7 / C7 D8",
            "pass 18 pass skat hearts:C7,D8",
            Turn("long", "S8"),
        ),
    ),
    "no_trump_lead": (
        Script(
            0,
            "CA CK C9 C8 SJ S9 S8 HT H8 D9 / CJ C7 SK HA HK HQ H7 DA DQ DJ / "
            "CT CQ SA ST SQ S7 HJ H9 DT DK / D8 D7",
            "18 pass pass skat hearts:D7,D8",
            Turn("side_suit", "CA S9 S8", "D9"),
        ),
    ),
    "changing_suit": (
        Script(
            0,
            "CK C8 C7 SA ST S7 H9 H7 DA DK / CA CQ SJ S9 S8 HJ DT DQ DJ D9 / "
            "CT CJ C9 SK SQ HA HT HK HQ H8 / D8 D7",
            "pass 18 pass skat hearts:D7,D8 SA S9 SK ST S8 SQ",
            Turn("change", "DA", "CK C8 C7 H9 H7"),
        ),
    ),
    "against_null": (
        Script(
            0,
            "CA CT CK CQ CJ C9 C7 DT DQ D9 / C8 SJ S9 S8 S7 HQ HJ H9 H8 H7 / "
            "SA ST SK SQ HA HT HK DJ D8 D7 / DA DK",
            "18 pass pass skat null-ouvert:DA,DK",
            Turn("gap", "C7"),
        ),
    ),
}
