import { POINTS_FOR_SCHNEIDER, POINTS_TO_WIN } from "../../generated/rules";
import type en from "../en/guide";

export default {
  title: "Skat in fünf Minuten",
  goalTitle: "Einer gegen zwei",
  goal: `Jeder bekommt zehn Karten, zwei bleiben verdeckt liegen: der Skat. Der Alleinspieler tritt gegen die beiden anderen an und braucht ${POINTS_TO_WIN} der 120 Augen. So viel zählen die Karten:`,
  tricksTitle: "Stiche",
  tricks:
    "Reihum legt jeder eine Karte. Die ausgespielte Farbe musst du bedienen; kannst du das nicht, ist jede Karte erlaubt. Der höchste Trumpf bekommt den Stich, sonst die höchste Karte der ausgespielten Farbe. Wer ihn bekommt, spielt wieder aus.",
  trickCaption: "Die Zehn steht über dem König und holt diesen Stich mit 14 Augen.",
  gamesTitle: "Drei Arten von Spielen",
  suit: (jacks) =>
    `Im Farbspiel sind die vier ${jacks} die höchsten Trümpfe, danach kommt die Farbe, die der Alleinspieler ansagt. Beim Bedienen gelten alle Trümpfe als eine Farbe.`,
  grand: (jacks) => `Im Grand sind nur die ${jacks} Trumpf.`,
  null: "Im Null gibt es keinen Trumpf, und der Alleinspieler darf keinen einzigen Stich bekommen. Die Zehn rückt hier an ihren Platz über der Neun.",
  valueTitle: "Was ein Spiel wert ist",
  value:
    "Zähle, wie viele der höchsten Trümpfe du lückenlos hast oder wie viele dir fehlen. Das sind die Spitzen. Nimm eins für das Spiel dazu und rechne mal Grundwert:",
  extras: `Je eine Stufe mehr gibt es für das Spiel ohne Skataufnahme (Hand), für ${POINTS_FOR_SCHNEIDER} Augen (Schneider), für alle Stiche (Schwarz) und im Handspiel für deren Ansage und für offene Karten. Verloren kostet doppelt. Nullspiele haben feste Werte:`,
  biddingTitle: "Reizen",
  bidding:
    "Wer am höchsten reizt, wird Alleinspieler. Mittelhand nennt Vorhand steigende Werte, Vorhand sagt Ja oder passt; dann reizt Hinterhand gegen den, der übrig ist. Geh nicht höher, als dein Spiel wert ist: Der Tisch zeigt es dir beim Reizen an.",
  skat: "Danach darf der Alleinspieler den Skat aufnehmen und zwei beliebige Karten drücken; ihre Augen sind ihm sicher. Zum ersten Stich spielt Vorhand aus.",
  controlsTitle: "An diesem Tisch",
  controls:
    "Tippe eine Karte an oder ziehe sie auf den Tisch. Karten, die du nicht spielen darfst, sind blass. Auf der Tastatur wählen die Pfeiltasten eine Karte, die Eingabetaste spielt sie. Ein Screenreader sagt jeden Reizwert und jede Karte an.",
} satisfies typeof en;
