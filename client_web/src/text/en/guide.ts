import { POINTS_FOR_SCHNEIDER, POINTS_TO_WIN } from "../../generated/rules";

export default {
  goalTitle: "One against two",
  goal: `Everyone gets ten cards, and two stay face down: the skat. One player, the declarer, takes on the other two and needs ${POINTS_TO_WIN} of the 120 card points in the pack. This is what the cards are worth:`,
  tricksTitle: "Tricks",
  tricks:
    "Each player plays one card in turn. You must follow the suit that was led; if you cannot, play any card. The highest trump takes the trick, or else the highest card of the suit led. Whoever takes it leads next.",
  trickCaption: "The ten outranks the king, so it takes this trick and its 14 points.",
  gamesTitle: "Three kinds of game",
  suit: (jacks: string) =>
    `For a suit game the declarer names a trump suit, and all four ${jacks} rank above it. Together they count as one suit when you follow.`,
  grand: (jacks: string) => `In a grand, only the ${jacks} are trumps.`,
  null: "In a null there are no trumps, and the declarer must not take a single trick. Here the ten drops back to its place above the nine.",
  valueTitle: "What a game is worth",
  value:
    "Count the top trumps that you hold in an unbroken run, or that you lack. These are the matadors. Add one for the game, and multiply by the base value:",
  extras: `Each of these adds one more: playing without picking up the skat (hand), taking ${POINTS_FOR_SCHNEIDER} points (schneider), taking every trick (schwarz), and in a hand game announcing either or playing with open cards. Every lost game costs double, even a hand game. Nulls have fixed values:`,
  biddingTitle: "Bidding",
  bidding:
    "The highest bidder becomes declarer. Middlehand names rising values to forehand, who says yes or passes; then rearhand bids against whoever is left. Go no higher than your game is worth: the table shows you that while you bid.",
  skat: "The declarer may then pick up the skat and discard any two cards, whose points are already safe. The first lead is always forehand’s.",
  exampleTitle: "An auction, call by call",
  example: (hearts: string, spades: string) =>
    `Deal, listen, speak: forehand, on the dealer’s left, listens to middlehand. Forehand has ${hearts} with one and can go to 20, middlehand ${spades} without two up to 33, and rearhand a null up to 23.`,
  exampleCalls: [
    ["“18?” – “Yes.”", "Middlehand opens, and forehand holds."],
    ["“20?” – “Yes.”", "Matching the bid keeps forehand ahead."],
    ["“22?” – “Pass.”", "Forehand’s cards are worth no more than 20."],
    ["“23?” – “Yes.”", "Rearhand takes over, and now middlehand listens."],
    ["“Pass.”", "Rearhand is done. Middlehand plays, and the game must be worth at least 23."],
  ],
  adviceTitle: "When you play with people",
  advice: [
    "Agree on three things before the first deal: how you score, which house rules apply, and whether a lost hand game counts double. Kontra, Ramsch and Bock are not in the official rules.",
    "Kontra doubles the game’s value. That hurts only a declarer who wins less than two times in three, so say it only when you have a real chance.",
    "If the skat leaves you overbid, look for a more valuable game or play for schneider. Failing both, declare the cheapest game and concede: it costs at least twice your bid.",
  ],
  historyTitle: "Where Skat comes from",
  history:
    "Between 1810 and 1818, card players in Altenburg, Thuringia, built a new game out of Schafkopf, Tarock and Ombre. Its name, first written down in 1813, means the two cards set aside: “scartare” is Italian for discarding. It spread through the university towns, and soon all Germany played it. One set of rules has applied worldwide since 1999, and the Skat Court in Altenburg still settles disputes.",
  lessons: "To the lessons",
  controlsTitle: "At this table",
  controls:
    "Tap a card or drag it onto the table. Cards that you may not play are pale. On a keyboard, the arrow keys choose a card and Enter plays it. A screen reader announces every bid and card.",
};
