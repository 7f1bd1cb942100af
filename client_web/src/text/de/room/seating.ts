import type en from "../../en/room/seating";

export default {
  open: "Sitzordnung",
  title: (series) => `Sitzordnung für Serie ${series}`,
  hint: "Tippe zwei Spieler an, um sie zu tauschen. Bis zum Start sieht nur die Spielleitung, wer wo sitzt.",
  noField: "Mit den Anwesenden gehen die Tische noch nicht auf.",
  swapWithWhom: (name) => `Tippe an, mit wem ${name} tauschen soll.`,
  isFixed: (name) => `${name} hat einen festen Platz.`,
  swapped: "getauscht",
  fixed: "fester Platz",
  fixedElsewhere: (seat) => `fester Platz nicht möglich (${seat})`,
  teammates: "Hier sitzen Spieler einer Mannschaft zusammen.",
  drawAgain: "Neu auslosen",
  undoSwaps: "Jeden Tausch zurücknehmen",
  drawAgainDetail:
    "Jeder Tausch wird zurückgenommen, feste Plätze bleiben. Das steht im Protokoll.",
  fixedSeat: "Fester Platz",
  fixedHint: "Für alle, die schlecht zu Fuß sind. Er gilt ab der nächsten Serie.",
  table: "Tisch",
  seat: "Platz",
  fix: "Platz festlegen",
  release: "Platz freigeben",
} satisfies typeof en;
