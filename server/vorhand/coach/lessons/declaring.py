"""The declarer's choices, from the skat to the tricks."""

from vorhand.coach.lessons.script import Lessons, Script, Sum, Turn

LESSONS: Lessons = {
    "choosing_game": (
        Script(
            1,
            "CA CT SA ST HQ H9 DT DK DQ D8 / CQ CJ SK SQ S9 S8 HA HT DJ D7 / "
            "CK C9 C7 SJ HK HJ H8 H7 DA D9 / C8 S7",
            "18 pass pass skat",
            Turn("long_suit", "spades:CQ,C8,D7", "spades:CQ,HT,D7,C8 spades:CQ,HA,D7,C8"),
        ),
    ),
    "discarding": (
        Script(
            1,
            "CT CJ SA SK S8 HT DK DQ D9 D7 / CA CK ST SJ HK HQ H9 H8 DT DJ / "
            "C9 C8 C7 SQ S9 S7 HJ H7 DA D8 / CQ HA",
            "18 pass pass skat",
            Turn("bare_tens", "hearts:ST,DT", "hearts:ST,DT,CQ hearts:ST,DT,CK hearts:ST,DT,CA"),
        ),
        Script(
            2,
            "CT CK ST S9 HA HK DT DK DQ D7 / CJ C8 SA S8 S7 HT HQ HJ H8 D9 / "
            "CA CQ C9 C7 SK SJ H9 DA DJ D8 / SQ H7",
            "pass 18 pass skat",
            Turn("void", "clubs:SK,SQ", "clubs:H9,H7"),
        ),
    ),
    "hand_games": (
        Script(
            1,
            "C7 S9 HT HQ HJ H9 DA DQ D9 D8 / CA CT CK CQ CJ C9 C8 SK DJ D7 / "
            "SA ST SQ S8 S7 HA HK H8 H7 DT / SJ DK",
            "36 pass pass",
            Sum("value", 36, (24, 36, 48)),
            Turn("hand", "clubs-hand"),
        ),
        Script(
            1,
            "CA C7 S9 S7 HT HK DA DQ D8 D7 / CK C8 ST SJ HA HQ H9 H7 DJ D9 / "
            "CT CQ CJ SA SK SQ S8 HJ H8 DT / C9 DK",
            "18 pass pass",
            Turn("skat", "skat"),
        ),
    ),
    "drawing_trumps": (
        Script(
            0,
            "CJ SA SJ S9 HA HT HK HQ HJ H9 / CA CQ C7 S7 H8 H7 DQ DJ D9 D8 / "
            "CT CK C9 ST SK SQ S8 DA DT DK / C8 D7",
            "pass pass 18 skat spades:D7,C8",
            Sum("out", 6, (4, 5, 6)),
            Turn("draw", "CJ", "SJ HJ"),
            "S7 S8",
            Turn("again", "SJ", "HA HT HK HQ HJ H9"),
        ),
    ),
    "taking_tricks": (
        Script(
            2,
            "CK CJ C7 SA S9 S7 DT DQ D8 D7 / CQ C9 ST SK HA HJ H9 H8 DK D9 / "
            "CA CT C8 SJ HT HK HQ H7 DA DJ / SQ S8",
            "pass 18 pass skat hearts:S8,SQ D7 D9 DA DJ CJ H8 SA SK",
            Turn("bring_home", "HT HK", "HQ H7"),
        ),
        Script(
            2,
            "CQ C7 SJ S9 S7 HK HJ DK D9 D8 / C9 SA ST S8 HT H8 H7 DA DT DQ / "
            "CA CT CK CJ C8 HA HQ H9 DJ D7 / SK SQ",
            "pass 18 pass skat hearts:SK,SQ C7 C9 CA DJ SJ H7 S7 S8",
            Turn("throw_off", "D7"),
        ),
    ),
    "grand": (
        Script(
            0,
            "CJ C8 SA SJ HA HT HK H9 H8 D7 / SK S9 S8 S7 HQ HJ DT DQ DJ D9 / "
            "CA CT CK CQ C7 ST SQ H7 DA DK / C9 D8",
            "18 yes pass pass skat",
            Sum("value", 72, (30, 48, 72)),
            Turn("declare", "grand:C8,D8", "grand:C9,C8,D8,D7"),
            Turn("jack", "CJ SJ", "SA HK"),
        ),
    ),
    "null": (
        Script(
            1,
            "CA CT ST SK HA HQ DQ DJ D9 D7 / CJ C9 C7 SJ S8 S7 HT H9 H7 DA / "
            "CK CQ SA SQ S9 HK HJ H8 DT D8 / C8 DK",
            "18 pass pass skat",
            Turn("discard", "null-ouvert:DA,DK", "null:DA,DK"),
        ),
        Script(
            1,
            "CA CK CJ ST HA HK DQ DJ D9 D8 / CT CQ C7 S9 S8 S7 HJ H9 H7 D7 / "
            "C9 C8 SA SK SQ SJ HT HQ H8 DT / DA DK",
            "18 pass pass skat null:DA,DK CJ",
            Turn("stay_under", "CT"),
        ),
        Script(
            2,
            "CA CQ SA S9 HT DT DQ DJ D8 D7 / CT CK CJ SK SQ SJ HK HQ H8 D9 / "
            "C9 C8 C7 ST S8 S7 HA HJ H9 H7 / DA DK",
            "pass 18 pass skat null:DA,DK D7 D9",
            Turn("shed", "HA"),
        ),
    ),
}
