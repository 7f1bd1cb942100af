import type en from "../en/hints";

export default {
  thinking: "Der Experte überlegt …",
  follow: "So machen",
  say: (value) => `${value} sagen`,
  discard: (cards) => `${cards} drücken`,
  push: "Den Skat weiterschieben",
  passOn: (cards) => `${cards} weitergeben`,
  keep: "Diese Karten behalten",
  reasons: {
    only_card: () => "Keine andere Karte ist erlaubt.",
    rule_of_thumb: () => "So lautet hier die Faustregel.",
    no_game: () => "Dieses Blatt ist für jedes Spiel zu schwach.",
    no_higher_bid: () => "Höher lässt sich nicht reizen.",
    rest_is_certain: () => "Der Rest ist dir sicher, wie die Karten auch liegen.",
    played_out: () => "Das schnitt am besten ab, als der Experte viele Verteilungen durchspielte.",
    as_good_as_any: (f) =>
      `Keine Karte ist klar besser als ${f.card}. Die Gewinnchance liegt bei etwa ${f.chance}\u00a0%.`,
    safe_to_announce: (f) => `${f.game} hielt bei jeder Verteilung, die der Experte geprüft hat.`,
    best_chance: (f) =>
      `${f.card} gibt deiner Partei die beste Chance: ${f.chance}\u00a0% gegenüber ${f.otherChance}\u00a0% mit der nächstbesten Karte.`,
    most_points: (f) =>
      `Die Gewinnchance liegt auch mit anderen Karten bei etwa ${f.chance}\u00a0%, aber ${f.card} bringt deiner Partei am meisten: etwa ${f.points} Augen.`,
    worth_bidding: (f) =>
      `${f.game} gewinnt in etwa ${f.chance}\u00a0% der Fälle: im Schnitt ${f.worth} Punkte gegenüber ${f.otherWorth} beim Passen.`,
    not_worth_bidding: (f) =>
      `Das beste Spiel bei diesem Reizwert, ${f.game}, gewinnt in etwa ${f.chance}\u00a0% der Fälle: im Schnitt ${f.worth} Punkte gegenüber ${f.otherWorth} beim Passen.`,
    hand_is_better: (f) =>
      `${f.game} gewinnt in etwa ${f.chance}\u00a0% der Fälle: im Schnitt ${f.worth} Punkte gegenüber ${f.otherWorth} mit Skat.`,
    skat_is_better: (f) =>
      `Mit Skat sind ${f.worth} Punkte zu erwarten, aus der Hand ${f.otherWorth}.`,
    best_game: (f) =>
      `Kein Spiel verspricht mehr: Es gewinnt in etwa ${f.chance}\u00a0% der Fälle und bringt im Schnitt ${f.worth} Punkte.`,
  },
} satisfies typeof en;
