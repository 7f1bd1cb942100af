export default {
  analysis: "Replay and analysis",
  records: "Open game records",
  computers: "Computer players",
  level: "Level of the computers",
  levels: { beginner: "Beginner", club: "Club player", expert: "Expert" },
  givenDeal: "Known deal: practice only",
  givenDealDetail:
    "These are the cards of an earlier game. Nothing was shuffled, so there is no fairness check, and the result counts nowhere.",
  again: "Play it again",
  hint: "Hint",
  gradeSeries: "Luck or skill? Grade my series",
};
