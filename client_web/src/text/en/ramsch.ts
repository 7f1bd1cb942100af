export default {
  lost: (names: string, count: number) => `${names} ${count > 1 ? "lose" : "loses"} the Ramsch`,
  durchmarsch: (who: string) => `${who} takes every trick: Durchmarsch`,
  level: "Ramsch: all are level, nobody loses",
  points: (list: string) => `Card points in tricks: ${list}.`,
  skatToLoser: (points: number) => `The skat adds ${points} for the loser.`,
  skatTo: (who: string, points: number) =>
    `The skat’s ${points} went to ${who} with the last trick.`,
  charged: "Card points",
  firstLead: "The cards at the first lead",
  passedOn: "Passed on",
  unseen: "Pushed the skat on unseen",
};
