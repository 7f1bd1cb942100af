"""Common names, to tell a person from a title, or a player without scores from an unused column."""

import re

# A name that is missing here makes the importer ask. It never gives a wrong total.
_NAMES = """
    achim adam albert alex alexander alfred ali alice andi andrea andreas andy angela anja anke ann
    anna anne änne anton armin arne arno axel barbara bärbel bea beate ben benno bernd bernhard bert
    berta bettina bill birgit björn bob bodo brigitte britta bruno carl carla carlo carol carsten
    cem charlie chris christa christian christiane christine christoph clara claudia claus conny
    cora dagmar dan dana daniel daniela dave david dennis detlef diana dieter dietmar dirk dora
    doris dörte eberhard eckhard eddie edgar edith egon elisabeth elke ella elli else emil emma eric
    erich erik erika ernst erwin eva eve fabian felix finn florian frank franz franziska fred frida
    frieda friedrich fritz gabi georg george gerd gerda gerhard gert gisela greta gudrun günter
    günther gustav hanna hannah hannes hans harald harry hartmut heidi heike heiko heiner heinrich
    heinz helga helmut henning herbert hermann hilde holger horst hubert hugo ida ilse ina ines inge
    ingo ingrid irene iris jack jakob james jan jana jane jens jim joachim jochen joe johann johanna
    johannes john jonas jörg josef jule julia julian jupp jürgen jutta kai kalle karin karl karsten
    kate katharina kathrin katja katrin kerstin kevin kim klara klaus konrad kurt lara lars laura
    lea lena leo leon lisa lothar lotte ludwig luis luise lukas lutz maik maja manfred manni manuel
    marc marcel marco maria marie mario marion mark markus marta martha martin martina mary matthias
    max mehmet melanie mia micha michael mike mira monika moritz nadine nico nicole niklas nils nina
    noah nora norbert olaf ole olga oliver olli oskar otto patrick paul paula peter petra philipp
    pia rainer ralf ralph reiner reinhard renate richard rita robert roland rolf rosa rudi rüdiger
    rudolf ruth sabine sam sandra sara sarah sascha sebastian sepp siegfried siggi silke simon
    simone sofia sonja sophie stefan stefanie steffen steffi stephan steve susanne susi sven tanja
    theo thomas thorsten till tim timo tina tobias tom toni torsten udo uli ulla ulrich ulrike
    ursula uschi ute uwe vera volker walter werner wilfried wilhelm willi willy wolfgang zoe becker
    fischer hoffmann klein koch krause lehmann maier mayer meier meyer müller neumann richter
    schäfer schmidt schmitt schmitz schröder schulz schulze wagner weber wolf oma opa mama papa
    ich north east south west nord ost süd computer player spieler
"""
_COMMON = frozenset(_NAMES.split())


def is_plainly_a_name(heading: str) -> bool:
    words = re.findall(r"[^\W\d]+", heading.casefold())
    return bool(words) and (len(words[0]) == 1 or not _COMMON.isdisjoint(words))
