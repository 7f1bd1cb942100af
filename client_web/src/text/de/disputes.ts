import { BASE_VALUES, FIGURES, POINTS_TO_WIN, SCHNEIDER_AT_MOST } from "../../generated/rules";
import type en from "../en/disputes";
import {
  HALF,
  highest,
  lost_hand,
  NULL,
  NULL_HAND,
  NULL_OUVERT,
  NULL_OUVERT_HAND,
  overbid,
  spades,
  sum,
} from "../en/disputes";
import { signed } from "../figures";

export default {
  intro:
    "Kurze Antworten, jeweils mit den Stellen der Internationalen Skatordnung von 2022 (ISkO) zum Nachschlagen.",
  notInOrder: "Nicht in der ISkO",
  answers: {
    jackInSkat: [
      "Ändert ein Bube im Skat die Spitzen?",
      "Ja. Maßgeblich sind alle zwölf Karten, ob der Skat nun liegen blieb oder der Bube gedrückt wurde.",
    ],
    overbid: [
      "Genug Augen, aber das Spiel reicht nicht zum Gebot?",
      `Dann ist es verloren, mit dem ersten Vielfachen des Grundwerts, das das Gebot deckt. Pik Hand mit einem ist ${sum(overbid)}; bei gereizten ${overbid.bid} werden ${overbid.charged} angesetzt, macht ${signed(overbid.score)}. Ein Schneider hätte gereicht.`,
    ],
    nullTooLow: [
      `Über ${NULL} gereizt: Darf ich noch Null spielen?`,
      `Nur einen Null, der das Gebot deckt. Mit aufgenommenem Skat bleibt Null ouvert, bis ${NULL_OUVERT}. Sonst kommt ein verlorenes Farb- oder Grandspiel auf die Liste.`,
    ],
    sixtyAll: [
      `Wer gewinnt bei ${HALF} : ${HALF}?`,
      `Die Gegenspieler. Allein gewinnt man erst mit ${POINTS_TO_WIN}.`,
    ],
    schneider: [
      `Ist man mit ${SCHNEIDER_AT_MOST} aus dem Schneider?`,
      `Nein, dazu braucht jede Seite ${SCHNEIDER_AT_MOST + 1}. Schwarz richtet sich nach den Stichen: Schon einer ohne Augen verhindert es.`,
    ],
    announceLate: [
      "Skat aufgenommen: Kann ich Schneider ansagen?",
      "Nein, Ansagen gibt es nur im Handspiel. Gelingt der Schneider, bringt er seine Stufe auch so.",
    ],
    handUnsaid: [
      "Ich habe den Skat liegen lassen, aber nicht „Hand“ gesagt.",
      "Das Spiel gilt, nur ohne die Stufe für Hand.",
    ],
    missed: [
      "Ich habe Schneider angesagt und nur einfach gewonnen.",
      "Das Spiel ist verloren, und die angesagten Stufen zählen im Verlust mit.",
    ],
    lostHand: [
      "Wird auch Hand im Verlust verdoppelt?",
      `Ja. Pik Hand ohne drei ist ${sum(lost_hand)} und kostet ${signed(lost_hand.score)}. Beipackzettel, die auf ${signed(-lost_hand.charged)} kommen, folgen einer Regel, die 1998 endete.`,
    ],
    sameBid: [
      "Wir gehen beide bis zum selben Wert. Wer bekommt das Spiel?",
      "Wer gefragt wurde und Ja gesagt hat. Der Fragende muss höher, und kein Gebot oder Passen lässt sich zurücknehmen.",
    ],
    withoutOne: ["Was zählt Pik ohne einen?", `${sum(spades)}, genau wie mit einem.`],
    highest: [
      "Wie teuer kann ein Spiel werden, und welchen Grundwert hat Grand ouvert?",
      `Ganz oben steht Grand ouvert mit vieren: ${sum(highest)}. Sein Grundwert ist ${BASE_VALUES.grand} wie bei jedem Grand; ${FIGURES.old_grand_ouvert_base} ist die alte Regel.`,
    ],
    nullValues: [
      "Was zählen die Nullspiele?",
      `Null ${NULL}, Hand ${NULL_HAND}, ouvert ${NULL_OUVERT}, ouvert Hand ${NULL_OUVERT_HAND}. Buben und Stufen spielen keine Rolle.`,
    ],
    revoke: [
      "Jemand hat nicht bedient.",
      "Seine Seite verliert einfach, sofern das Spiel noch offen war und die andere nicht weiterspielen will. Meldet es, bevor die Karten zusammenliegen.",
    ],
    secondLook: [
      "Darf man nachsehen, was man gedrückt hat?",
      "Nach der Ansage nicht mehr. Wer nachsieht oder tauscht, verliert einfach.",
    ],
    concede: [
      "Darf der Alleinspieler einfach hinwerfen?",
      "Mit neun oder zehn Karten auf der Hand ja. Danach muss ein Gegenspieler einverstanden sein.",
    ],
    allPass: [
      "Keiner will spielen. Ramsch?",
      "Nur wenn ihr es verabredet habt. Offiziell ist es ein Spiel ohne Punkte, und das Geben wandert weiter.",
    ],
    kontra: [
      "Sind Kontra, Re und Bock offiziell?",
      "Nein, das sind Hausregeln. Einigt euch vor dem ersten Geben.",
    ],
  },
} satisfies typeof en;
