"""Records whose analysis the tests know."""

# Anna's grand is worth 68 at the first lead, and lost from her second card on: the ace of clubs
# leaves her 57, where the ace of hearts would have kept 61.
THROWN_AWAY = (
    "(;GM[Skat]PC[Vorhand]ID[1]P0[Anna]P1[<b>Bo</b>]P2[Cem]MV[w S9.CA.HA.SQ.DT.CQ.SK.S7.SA.DJ."
    "H7.CT.C9.S8.HJ.H8.C8.CK.SJ.ST.C7.D8.DQ.D9.DK.HK.HT.DA.D7.HQ.H9.CJ "
    "1 18 0 y 1 20 0 y 1 p 2 27 0 y 2 p 0 s w H9.CJ 0 G.SK.DT "
    "0 CJ 1 HJ 2 C7 0 CA 1 C8 2 D7 0 HA 1 H7 2 HQ 0 SA 1 S8 2 D8 0 S9 1 ST 2 DA "
    "1 H8 2 HK 0 H9 2 D9 0 CQ 1 CT 2 DQ 0 S7 1 CK 2 DK 0 SQ 1 C9 2 HT 0 DJ 1 SJ ] ;)"
)
# The same, but middlehand does not follow the first lead.
REVOKED = THROWN_AWAY.replace("0 CJ 1 HJ", "0 CJ 1 H8")
