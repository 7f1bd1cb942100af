import type en from "../en/options";

export default {
  title: "Tischregeln",
  seats: "Spieler am Tisch",
  length: "Länge der Serie",
  openEnded: "Bis zur angesagten letzten Runde",
  rounds: (count) => (count === 1 ? "1 Runde" : `${count} Runden`),
  games: (count) => `${count} Spiele`,
  clock: "Bedenkzeit",
  noClock: "Ohne Uhr",
  seconds: (count) => `${count} Sekunden pro Zug`,
  public: "Öffentlicher Tisch",
  publicHint: "Steht auf der Startseite; alle können mitspielen oder zuschauen.",
  private: "Privater Tisch",
  inTournament: "Turniertisch",
  showPoints: "Augen laufend anzeigen",
} satisfies typeof en;
