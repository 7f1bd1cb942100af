"""Counting cards and card points, and the list."""

from vorhand.coach.lessons.script import Lessons, Script, Sum, Turn

LESSONS: Lessons = {
    "counting_cards": (
        Script(
            1,
            "CT CQ C7 SK HQ DA DQ DJ D8 D7 / CJ C9 SQ SJ S9 HT H8 H7 DT DK / "
            "CA CK C8 SA ST S8 HA HK H9 D9 / S7 HJ",
            "18 pass pass skat spades:DK,DT D8 C9 D9 CA C7 SQ",
            Sum("at_first", 5, (4, 5, 6)),
            Turn("draw", "SJ", "CJ HJ"),
            "S8 DJ",
            Turn("again", "HJ", "CJ H8 H7"),
            "ST SK",
            Sum("left", 1, (0, 1, 3)),
            Turn("last", "CJ", "H8 H7"),
            "SA HQ",
            Turn("stop", "H8 H7"),
        ),
    ),
    "counting_points": (
        Script(
            1,
            "CA CQ C7 SJ S9 HQ H7 DT D9 D8 / CT CK CJ C9 SA SK S8 HA HK D7 / "
            "C8 ST SQ HJ H9 H8 DA DK DQ DJ / S7 HT",
            "18 pass pass skat spades:CT,D7 D8 SA DK HA H8 H7 HT H9 HQ S8 SQ SJ S9 SK ST HJ DT",
            Sum("so_far", 49, (39, 49, 61)),
            Turn("win", "CJ"),
            Sum("schneider", 27, (7, 27, 57)),
        ),
    ),
    "the_list": (
        Script(
            1,
            "CA CT ST SK S8 HJ DT DK DQ D9 / CJ C9 SA SJ S7 HA HT HQ H8 D8 / "
            "CK CQ C8 SQ S9 HK H9 H7 DA DJ / C7 D7",
            "18 pass pass skat hearts:C7,D7",
            Sum("won", 80, (30, 61, 80)),
            Sum("lost", -110, (-30, -60, -110)),
            Sum("defenders", 40, (0, 30, 40)),
            Sum("schneider", 40, (30, 40, 60)),
            Sum("needed", 58, (50, 58, 75)),
        ),
    ),
}
