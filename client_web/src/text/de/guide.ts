import { POINTS_FOR_SCHNEIDER, POINTS_TO_WIN } from "../../generated/rules";
import type en from "../en/guide";

export default {
  goalTitle: "Einer gegen zwei",
  goal: `Jeder bekommt zehn Karten, zwei bleiben verdeckt liegen: der Skat. Der Alleinspieler tritt gegen die beiden anderen an und braucht ${POINTS_TO_WIN} der 120 Augen. So viel zählen die Karten:`,
  tricksTitle: "Stiche",
  tricks:
    "Reihum legt jeder eine Karte. Die ausgespielte Farbe musst du bedienen; kannst du das nicht, ist jede Karte erlaubt. Wer am höchsten bedient, bekommt den Stich, es sei denn, jemand sticht: Dann zählt der höchste Trumpf. Wer den Stich hat, spielt wieder aus.",
  trickCaption: "Die Zehn steht über dem König und holt diesen Stich mit 14 Augen.",
  gamesTitle: "Drei Arten von Spielen",
  suit: (jacks) =>
    `Im Farbspiel sind die vier ${jacks} die höchsten Trümpfe, danach kommt die Farbe, die der Alleinspieler ansagt. Beim Bedienen gelten alle Trümpfe als eine Farbe.`,
  grand: (jacks) => `Im Grand sind nur die ${jacks} Trumpf.`,
  null: "Im Null gibt es keinen Trumpf, und der Alleinspieler darf keinen einzigen Stich bekommen. Die Zehn rückt hier an ihren Platz über der Neun.",
  valueTitle: "Was ein Spiel wert ist",
  value:
    "Zähle, wie viele der höchsten Trümpfe du lückenlos hast oder wie viele dir fehlen. Das sind die Spitzen. Nimm eins für das Spiel dazu und rechne mal Grundwert:",
  extras: `Je eine Stufe mehr gibt es für das Spiel ohne Skataufnahme (Hand), für ${POINTS_FOR_SCHNEIDER} Augen (Schneider), für alle Stiche (Schwarz) und im Handspiel für deren Ansage und für offene Karten. Verloren kostet immer doppelt, auch bei Hand. Nullspiele haben feste Werte:`,
  biddingTitle: "Reizen",
  bidding:
    "Wer am höchsten reizt, wird Alleinspieler. Mittelhand nennt Vorhand steigende Werte, Vorhand sagt Ja oder passt; dann reizt Hinterhand gegen den, der übrig ist. Geh nicht höher, als dein Spiel wert ist: Der Tisch zeigt es dir beim Reizen an.",
  skat: "Danach darf der Alleinspieler den Skat aufnehmen und zwei beliebige Karten drücken; ihre Augen sind ihm sicher. Zum ersten Stich spielt Vorhand aus.",
  exampleTitle: "So klingt das Reizen",
  example: (hearts, spades) =>
    `Geben, hören, sagen: Links vom Geber hört Vorhand, Mittelhand sagt. Vorhand hat ${hearts} mit einem und kann bis 20 gehen, Mittelhand ${spades} ohne zwei bis 33, Hinterhand einen Null bis 23.`,
  exampleCalls: [
    ["„18?“ – „Ja.“", "Mittelhand fängt an, Vorhand hält."],
    ["„20?“ – „Ja.“", "Bei gleichem Wert bliebe das Spiel bei Vorhand."],
    ["„22?“ – „Passe.“", "Mehr als 20 gibt Vorhands Blatt nicht her."],
    ["„23?“ – „Ja.“", "Hinterhand sagt weiter, und nun hört Mittelhand."],
    [
      "„Passe.“",
      "Hinterhand ist am Ende. Mittelhand spielt, und das Spiel muss mindestens 23 wert sein.",
    ],
  ],
  adviceTitle: "Wenn du mit Menschen spielst",
  advice: [
    "Klärt vor dem ersten Geben, wie ihr anschreibt, nach welchen Hausregeln ihr spielt und ob auch Hand doppelt verliert. Kontra, Ramsch und Bock kennt die Skatordnung nicht.",
    "Kontra verdoppelt den Wert. Das schadet dem Alleinspieler nur, wenn er weniger als zwei von drei solchen Spielen gewinnt. Gib es also nur mit einer echten Chance.",
    "Bist du nach dem Blick in den Skat überreizt, such ein teureres Spiel oder spiel auf Schneider. Geht beides nicht, sag das billigste an und gib auf: Das kostet mindestens dein doppeltes Gebot.",
  ],
  historyTitle: "Woher Skat kommt",
  history:
    "Zwischen 1810 und 1818 bauten Kartenfreunde im thüringischen Altenburg aus Schafkopf, Tarock und L’Hombre ein neues Spiel. Sein Name, 1813 erstmals notiert, meint die zwei weggelegten Karten: Italienisch heißt ablegen „scartare“. Über die Universitätsstädte verbreitete es sich in ganz Deutschland. Seit 1999 gilt weltweit eine Skatordnung, und Streitfälle entscheidet bis heute das Skatgericht in Altenburg.",
  lessons: "Zu den Lektionen",
  controlsTitle: "An diesem Tisch",
  controls:
    "Tippe eine Karte an oder ziehe sie auf den Tisch. Karten, die du nicht spielen darfst, sind blass. Auf der Tastatur wählen die Pfeiltasten eine Karte, die Eingabetaste spielt sie. Ein Screenreader sagt jeden Reizwert und jede Karte an.",
} satisfies typeof en;
