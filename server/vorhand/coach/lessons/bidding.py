"""Counting a hand, and the auction."""

from vorhand.coach.lessons.script import Lessons, Script, Sum, Turn

LESSONS: Lessons = {
    "hand_value": (
        Script(
            1,
            "CT SK HT HQ HJ H9 DT DJ D8 D7 / CA CK CJ C9 C8 SJ S8 HA H7 D9 / "
            "CQ C7 SA SQ S9 S7 HK H8 DA DK / ST DQ",
            Sum("with", 2, (1, 2, 6)),
            Sum("clubs", 36, (24, 36, 48)),
        ),
        Script(
            1,
            "CA C8 S9 HA HT HK H7 DQ D9 D8 / C9 SA ST SQ S8 HJ H8 DA DJ D7 / "
            "CT CK CQ C7 SK SJ S7 HQ H9 DT / CJ DK",
            Sum("without", 33, (22, 33, 44)),
        ),
        Script(
            1,
            "CK SK S8 HA HT HK H7 DK DQ D8 / CA CT CJ SA ST HJ H8 DJ D9 D7 / "
            "CQ C9 C8 SQ SJ S9 S7 HQ H9 DA / C7 DT",
            Sum("grand", 48, (24, 48, 96)),
        ),
    ),
    "roles": (
        Script(
            1,
            "CA C7 S9 HK HJ H9 DT DJ D9 D7 / CJ C9 SA SJ S7 HA HT HQ H8 D8 / "
            "CT CK CQ ST SK SQ S8 H7 DA DK / C8 DQ",
            Turn("say", "18"),
        ),
        Script(
            0,
            "CJ C9 SA ST SK S8 HJ H8 DA D7 / CA CT CK CQ C8 SQ S7 HK H7 DJ / "
            "C7 SJ HA HT HQ H9 DT DQ D9 D8 / S9 DK",
            "18",
            Turn("hear", "yes"),
        ),
        Script(
            2,
            "ST SK S8 HT HK HQ HJ H9 H8 DQ / CK C7 SA SQ S7 DA DT DK D9 D7 / "
            "CA CT CQ CJ C8 SJ S9 HA H7 D8 / C9 DJ",
            "18 yes 20 pass",
            Turn("say_on", "22"),
        ),
        Script(
            0,
            "CA C7 SJ S9 HJ H8 DA DT DQ D8 / CT C8 SQ S7 HA HT H9 DJ D9 D7 / "
            "CK CQ CJ SA ST SK S8 HK HQ H7 / C9 DK",
            "pass pass",
            Turn("last_word", "18"),
        ),
    ),
    "auction": (
        Script(
            1,
            "SQ S9 S7 HA HT HQ DA DT D8 D7 / CK CQ CJ C9 C8 C7 DJ HJ H8 D9 / "
            "CA CT SA ST SJ S8 HK H9 DQ SK / H7 DK",
            Sum("limit", 24, (18, 24, 36)),
            Turn("open", "18"),
            "yes",
            Turn("raise", "20"),
            "pass 22",
            Turn("hear", "yes"),
            "23",
            Turn("null", "yes"),
            "24",
            Turn("at_limit", "yes"),
            "40",
            Turn("stop", "pass"),
            Sum("telltale", 35, (35, 36, 48)),
        ),
    ),
    "worth_a_bid": (
        Script(
            1,
            "CA C8 HA HK HQ HJ DA DQ D8 D7 / CJ SK SQ SJ S9 S8 S7 H8 DJ D9 / "
            "CT CK CQ C7 SA ST HT H9 H7 DT / C9 DK",
            Turn("many_trumps", "18"),
        ),
        Script(
            1,
            "CT SA S8 HA HT HQ DA DJ D8 D7 / CA CJ C7 SK SQ HK H9 H8 DQ D9 / "
            "CK CQ C9 ST SJ S9 S7 HJ H7 DT / C8 DK",
            Turn("few_trumps", "pass"),
        ),
    ),
    "overbidding": (
        Script(
            0,
            "CQ CJ SK HK HQ H9 H8 H7 DJ D9 / CA C7 SA S7 HA HT DA DT D8 D7 / "
            "CT CK C9 C8 ST S9 S8 HJ DK DQ / SQ SJ",
            "18 yes 20 yes 36",
            Turn("limit", "pass"),
        ),
        Script(
            0,
            "CQ C8 C7 SK S9 S7 HK H8 H7 DT / CA SA S8 HT HQ HJ DK D9 D8 D7 / "
            "CT CK CJ ST SQ SJ HA H9 DA DQ / C9 DJ",
            "18",
            Sum("null", 23, (23, 24, 35)),
        ),
        Script(
            0,
            "C7 SA ST HA HT HK HJ H9 DJ D8 / CA CT C8 SK S9 S7 DA DT DK D9 / "
            "CK CQ C9 SQ SJ S8 HQ H8 H7 DQ / CJ D7",
            "30 yes pass pass skat",
            Sum("fallen", 20, (20, 30, 40)),
            Sum("cost", -60, (-20, -40, -60)),
            Turn(
                "way_out",
                "grand:C7,D8,D7",
                "grand:ST,D8,C7,SA,D7 grand:H9,D8,C7,D7 grand:HT,D8,C7,D7 "
                "grand:HK,D8,C7,D7 grand:HJ,D8,C7,D7 grand:DJ,D8,C7,D7 grand:HA,D8",
            ),
        ),
    ),
    "without": (
        Script(
            0,
            "CK C8 SA S7 HA HT HK H9 H8 D7 / CA CT CQ CJ C9 ST SJ HQ DA DJ / "
            "C7 SK S9 S8 HJ H7 DT DQ D9 D8 / SQ DK",
            "18 yes 50",
            Sum("promised", 50, (10, 20, 50)),
            Sum("with_jack", 20, (20, 50, 60)),
            Turn("stop", "pass"),
        ),
    ),
}
