/** The names of the pages for real cards, which the start page needs before it loads them. */
export default {
  title: "With real cards",
  sheet: "Score sheet",
  calculator: "Calculator",
  "cheat-sheet": "Cheat sheet",
  disputes: "Disputes",
  hints: {
    sheet: "Keep the list on a phone",
    calculator: "What is the game worth?",
    "cheat-sheet": "One page to print",
    disputes: "What the Skat Order says",
  },
};
