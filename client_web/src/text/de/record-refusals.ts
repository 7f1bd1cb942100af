import type en from "../en/record-refusals";

export default {
  record_unfit: ({ fault, move, text }) =>
    (text ? `Zug ${move}, „${text}“: ` : "") +
    {
      notation:
        "Das ist keine Aufzeichnung im ISS-Format. Jede Zeile muss ein ganzes Spiel enthalten.",
      deal: "Der erste Zug muss die Verteilung sein, mit jeder der 32 Karten genau einmal.",
      turn: "Dieser Spieler ist nicht an der Reihe.",
      bid: "Dieser Wert kann hier nicht gereizt werden.",
      declaration: "So kann hier nicht gedrückt oder angesagt werden.",
      card: "Der Spieler hat diese Karte nicht.",
      suit: "Der Spieler hätte bedienen müssen.",
      move: "Das ist an dieser Stelle nicht möglich.",
      unfinished: "Die Aufzeichnung endet, bevor das Spiel vorbei ist.",
    }[fault],
} satisfies typeof en;
