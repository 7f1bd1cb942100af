import {
  BID_VALUES,
  GAME_BONUS,
  POINTS_FOR_SCHNEIDER,
  POINTS_TO_WIN,
  SCHNEIDER_AT_MOST,
  TOTAL_POINTS,
} from "../../generated/rules";
import type en from "../en/cheat-sheet";
import { AT_FOUR, AT_THREE, IN_GRAND, IN_SUIT } from "../en/cheat-sheet";

export default {
  source: "Nach der Internationalen Skatordnung (ISkO 2022).",
  courseTitle: "Ein Spiel",
  course: [
    [
      "Geben",
      "Jedem drei, zwei in den Skat, jedem vier, jedem drei. Zu viert hat der Geber Pause.",
    ],
    [
      "Reizen",
      `Ab ${BID_VALUES[0]}. Mittelhand fragt Vorhand, danach Hinterhand den, der übrig ist. Halten genügt.`,
    ],
    [
      "Ansagen",
      "Den Skat nehmen und zwei Karten drücken, oder ihn liegen lassen (Hand). Dann das Spiel nennen.",
    ],
    ["Spielen", "Vorhand beginnt. Wer kann, muss bedienen; Buben zählen zum Trumpf."],
    ["Zählen", `Mit ${POINTS_TO_WIN} Augen samt Skat ist gewonnen, beim Null ohne jeden Stich.`],
  ],
  cardsTitle: `Augen (zusammen ${TOTAL_POINTS})`,
  trumps: "Trumpf",
  thenSuit: "dann die Trumpffarbe; im Grand nur diese",
  suits: "Farben",
  valueTitle: "Wert = (Spitzen + Stufen) × Grundwert",
  matadors: `Spitzen: die lückenlose Folge der obersten Trümpfe, die man hat („mit“) oder nicht hat („ohne“), samt Skat. Bis zu ${IN_SUIT}, im Grand ${IN_GRAND}.`,
  levels: `Je eine Stufe: Spiel, Hand, Schneider (eine Seite hat höchstens ${SCHNEIDER_AT_MOST}, die andere ab ${POINTS_FOR_SCHNEIDER}), Schwarz (kein Stich). Nur aus der Hand: Schneider angesagt, Schwarz angesagt, offen.`,
  base: "Grundwert",
  ladderTitle: `Alle ${BID_VALUES.length} Reizwerte`,
  onlyNull: "Unterstrichen: Diesen Wert hat nur ein Null.",
  listTitle: "Auf der Liste",
  list: [
    ["Gewonnen", `Der Spielwert. Nach Seeger-Fabian ${GAME_BONUS} dazu.`],
    [
      "Verloren",
      `Der doppelte Wert als Minus. Nach Seeger-Fabian weitere ${GAME_BONUS} ab, und jeder andere erhält ${AT_THREE}, zu viert ${AT_FOUR}.`,
    ],
    [
      "Überreizt",
      "Verloren, und zwar mit dem ersten Vielfachen des Grundwerts, das zum Gebot reicht.",
    ],
    ["Eingepasst", "Keine Punkte, und das Geben wandert weiter."],
  ],
} satisfies typeof en;
