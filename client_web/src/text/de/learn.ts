import type en from "../en/learn";

export default {
  title: "Skat lernen",
  intro:
    "Du machst jeden Zug selbst und erfährst, warum er gut geht oder nicht. Lieber erst lesen?",
  overview: "Lektionen",
  chapters: {
    basics: "Erste Schritte",
    bidding: "Reizen",
    declaring: "Als Alleinspieler",
    defending: "Im Gegenspiel",
    counting: "Mitzählen und anschreiben",
  },
  lesson: "Lektion",
  done: "Geschafft",
  next: (title) => `Weiter: ${title}`,
  onward: "Weiter",
  playable: (move) => `Das ist kein Fehler. Die Lektion geht aber anders weiter: ${move}.`,
  solution: (move) => `So geht es: ${move}.`,

  history: "Verlauf",
  reached: (bid) => (bid ? `ging bis ${bid}` : "hat gepasst"),
  notYetAsked: "war noch nicht dran",
  discarded: "Du hast gedrückt",
  trick: (number, winner) => `${number}. ${winner}`,

  puzzles: "Aufgaben",
  solvePuzzles: "Aufgaben lösen",
  puzzlesOnIt: "Aufgaben dazu",
  sources: { rated: "Aufgabe", daily: "Aufgabe des Tages", mistakes: "Deine Fehler" },
  dailyHint: "Für alle dieselbe",
  puzzlesHint: "Je besser du wirst, desto schwerer",
  mistakesHint: "Sie kommen wieder, bis du sie löst",
  tried: "Versucht",
  solved: (solved, tried) => `${solved} von ${tried} gelöst`,
  tasks: {
    bid: "Du hast das Wort. Was machst du?",
    skat: "Du hast das Spiel. Nimmst du den Skat auf, oder spielst du Hand?",
    game: "Du hast den Skat. Was spielst du? Was du drückst, zählt hier nicht.",
    discard: "Du hast den Skat. Was drückst du, und was spielst du?",
    lead: "Du bist im Gegenspiel und kommst raus. Womit?",
    play: "Du bist Alleinspieler. Welche Karte spielst du?",
    defend: "Du bist im Gegenspiel. Welche Karte legst du?",
    ramsch: "Es wird geramscht. Welche Karte spielst du?",
  },
  seeHistory: "Die bisherigen Stiche stehen im Verlauf.",
  right: "Richtig!",
  wrong: "Leider nein.",
  better: (move) => `Besser: ${move}.`,
  alike: (moves) => `Gleich gut: ${moves}.`,
  chances: (chance, other, otherChance) =>
    `Gewinnchance ${chance}\u00a0% (${other}: ${otherChance}\u00a0%).`,
  morePoints: (chance, other) =>
    `Gewinnchance ${chance}\u00a0%, und im Schnitt mehr Punkte (verglichen mit: ${other}).`,
  chanceOfGame: (chance) =>
    `Als Alleinspieler gewinnst du bei diesem Reizwert zu ${chance}\u00a0%.`,
  difficulty: (rating) => `Schwierigkeit ${rating}`,
  ownRating: (rating) => `Wertung ${rating}`,
  noMistakes: "Kein Fehler wartet auf dich. Neue kommen aus deinen bewerteten Spielen.",
  noPuzzles: "Dazu gibt es keine Aufgaben.",
} satisfies typeof en;
