"""A guided game, and how tricks are played."""

from vorhand.coach.lessons.script import Lessons, Script, Sum, Turn

LESSONS: Lessons = {
    "first_game": (
        Script(
            0,
            "CJ SJ HK HQ H9 H7 CA C8 ST D7 / HJ HT H8 SA SK S9 CK CQ C9 DK / "
            "DJ HA SQ S7 C7 DA DT DQ D9 D8 / CT S8",
            "pass 18",
            Turn("hold", "yes"),
            "pass",
            Turn("skat", "skat"),
            Turn("declare", "hearts:ST,S8", "hearts:ST,D7,CA hearts:C8,ST,D7 hearts:ST,CT,D7"),
            Turn("first_trump", "CJ", "SJ H9 H7 D7"),
            "H8 DJ",
            Turn("second_trump", "SJ", "D7"),
            "HT HA",
            Turn("last_trump", "H7", "HQ H9 CA C8 D7 CT"),
            "HJ DA DK DT",
            Turn("follow", "D7"),
            "DQ",
            Turn("trump_in", "HK", "HQ H9 C8"),
            "S9",
            Turn("ace", "CA", "HQ H9 C8 CT"),
            "C9 C7",
            Turn("ten", "CT", "HQ H9 C8"),
            "CQ D8",
            Turn("loser", "C8", "HQ H9"),
            "CK SQ SA S7",
            Turn("trump_again", "HQ", "H9"),
            Turn("last_card", "H9"),
            "SK D9",
            Sum("value", 30, (18, 30, 86)),
        ),
    ),
    "card_points": (
        Script(
            2,
            "CA CQ ST HK HJ H9 DQ DJ D9 D8 / CT CK C9 SQ S7 HA HQ H8 DT DK / "
            "CJ C7 SA SK SJ S9 S8 HT H7 DA / C8 D7",
            "pass 18 pass skat spades:C8,D7 HK HQ",
            Sum("on_table", 7, (2, 5, 7, 20)),
            Turn("ten", "HT"),
            Sum("missing", 44, (43, 44, 73)),
        ),
    ),
    "following_suit": (
        Script(
            1,
            "CA CQ CJ C7 SJ HK HJ H8 H7 DT / CK C8 SA S9 S7 H9 DK DQ DJ D9 / "
            "CT C9 ST SK SQ S8 HA HT HQ DA / D8 D7",
            "pass pass 18 skat hearts:D7,D8 CA",
            Turn("follow", "C8"),
        ),
        Script(
            2,
            "SA SJ S8 S7 HA HK HQ H8 DT DJ / CA CT CJ ST SK SQ S9 HJ H9 DA / "
            "CK CQ C9 C8 C7 HT H7 DK DQ D9 / D8 D7",
            "pass pass 18 skat hearts:D7,D8 SA SK",
            Turn("trump_in", "HT", "H7"),
        ),
    ),
    "jacks": (
        Script(
            2,
            "CJ ST SJ S8 HA HT HK H9 DA DT / CT CK CQ C8 SA SQ HQ HJ H8 H7 / "
            "CA C9 C7 SK S9 S7 DK DQ DJ D9 / D8 D7",
            "pass pass 18 skat hearts:D7,D8 CJ H7",
            Turn("follow_trump", "DJ"),
        ),
        Script(
            1,
            "CT CJ C8 SA S9 HA HT HQ H7 DJ / CK C9 C7 SJ S8 H9 DA DK DQ D9 / "
            "CA CQ ST SK SQ S7 HK HJ H8 DT / D8 D7",
            "pass pass 18 skat hearts:D7,D8 SA",
            Sum("trumps", 2, (1, 2, 3)),
            Turn("no_spade", "S8"),
        ),
        Script(
            2,
            "CT SQ SJ S8 HA HT HK HQ HJ DT / CA CQ CJ C8 SA ST H9 H7 DA DK / "
            "CK C9 C7 SK S9 S7 H8 DQ DJ D9 / D8 D7",
            "pass pass 18 skat hearts:D7,D8 HA H7",
            Turn("beats_ace", "DJ"),
        ),
    ),
}
