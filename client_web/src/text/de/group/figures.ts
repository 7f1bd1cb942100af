import type en from "../../en/group/figures";

export default {
  title: (year) => (year ? `Tabelle ${year}` : "Ewige Tabelle"),
  otherwise: "Anders werten",
  method: "Was in der Tabelle zählt",
  methods: { total: "Summe", average: "Schnitt", best: "Die besten" },
  counts: { average: "Mindestzahl an Abenden", best: "Wie viele Abende zählen" },
  rules: {
    total: () => "Alle Punkte werden zusammengezählt.",
    average: (count) =>
      `Es zählt der Schnitt je Abend${count > 1 ? `; platziert ab ${count} Abenden` : ""}.`,
    best: (count) =>
      count === 1 ? "Der beste Abend zählt." : `Die besten ${count} Abende zählen.`,
  },
  category: "Kategorie",
  nothingYet: "Die Tabelle füllt sich mit den Spielen des ersten Abends.",
  name: "Name",
  points: "Punkte",
  evenings: (count) => (count === 1 ? "1 Abend" : `${count} Abende`),
  weeks: (count) => (count === 1 ? "1 Woche" : `${count} Wochen`),
  weeksRule:
    "Ein Punkt für alle, die zu Ende spielen, und einer für jeden Platzierten dahinter. Jedes Turnier mit denselben Karten zählt als Woche.",
  wins: (count) => (count === 1 ? "1 Sieg" : `${count} Siege`),
  games: (won, lost) => `${won} gew., ${lost} verl.`,
  tapAName: "Ein Tipp auf den Namen zeigt den direkten Vergleich.",
  chart: "Verlauf",
  span: (first, last) => `Vom ${first} bis ${last}`,
  records: "Rekorde",
  recordKinds: {
    best_evening: "Bester Abend",
    worst_evening: "Schwärzester Abend",
    highest_game: "Teuerstes Spiel",
    most_games_won: "Die meisten gewonnenen Spiele an einem Abend",
    most_evenings: "Die meisten Abende",
    most_wins: "Die meisten Siege",
    longest_streak: "Die meisten Siege in Folge",
  },
  headToHead: "Direkter Vergleich",
  headToHeadHint: (name) => `Wie oft ${name} an gemeinsamen Abenden vorn oder hinten lag.`,
  noRivals: "Kein Abend in dieser Zeit.",
  against: "Gegen",
  ahead: "Vorn",
  behind: "Hinten",
  pointsAgainst: (own, theirs) => `Punkte\u00a0${own}\u00a0:\u00a0${theirs}`,
} satisfies typeof en;
