import { POINTS_FOR_SCHNEIDER, POINTS_TO_WIN } from "../../generated/rules";

export default {
  goalTitle: "One against two",
  goal: `Everyone gets ten cards, and two stay face down: the skat. One player, the declarer, takes on the other two and needs ${POINTS_TO_WIN} of the 120 card points in the pack. This is what the cards are worth:`,
  tricksTitle: "Tricks",
  tricks:
    "Each player lays one card. You must follow the suit that was led; if you cannot, play any card. The highest trump takes the trick, or else the highest card of the suit led. Whoever takes it leads next.",
  trickCaption: "The ten outranks the king, so it takes this trick and its 14 points.",
  gamesTitle: "Three kinds of game",
  suit: (jacks: string) =>
    `In a suit game the four ${jacks} are the top trumps, followed by the suit that the declarer names. They all count as one suit when you follow.`,
  grand: (jacks: string) => `In a grand, only the ${jacks} are trumps.`,
  null: "In a null there are no trumps, and the declarer must not take a single trick. Here the ten drops back to its place above the nine.",
  valueTitle: "What a game is worth",
  value:
    "Count the top trumps that you hold in an unbroken run, or that you lack. These are the matadors. Add one for the game, and multiply by the base value:",
  extras: `Each of these adds one more: playing without picking up the skat (hand), taking ${POINTS_FOR_SCHNEIDER} points (schneider), taking every trick (schwarz), and in a hand game announcing either or playing with open cards. A lost game costs double. Nulls have fixed values:`,
  biddingTitle: "Bidding",
  bidding:
    "The highest bidder becomes declarer. Middlehand names rising values to forehand, who says yes or passes; then rearhand bids against whoever is left. Go no higher than your game is worth: the table shows you that while you bid.",
  skat: "The declarer may then pick up the skat and discard any two cards, whose points are already safe. Forehand leads to the first trick.",
  exampleTitle: "An auction, call by call",
  example: (hearts: string, spades: string) =>
    `Deal, listen, speak: forehand, on the dealer’s left, listens to middlehand. Forehand has ${hearts} with one and can go to 20, middlehand ${spades} without two up to 33, and rearhand a null up to 23.`,
  exampleCalls: [
    ["“18?” – “Yes.”", "Middlehand opens, and forehand holds."],
    ["“20?” – “Yes.”", "At an equal value, the game would stay with forehand."],
    ["“22?” – “Pass.”", "Forehand’s cards are worth no more than 20."],
    ["“23?” – “Yes.”", "Rearhand bids on, and now middlehand listens."],
    ["“Pass.”", "Rearhand is done. Middlehand plays, and the game must be worth at least 23."],
  ],
  historyTitle: "Where Skat comes from",
  history:
    "Between 1810 and 1818, card players in Altenburg, Thuringia, built a new game out of Schafkopf, Tarock and Ombre. Its name, first written down in 1813, means the two cards set aside: “scartare” is Italian for discarding. Students and merchants took it all over Germany. One set of rules has held worldwide since 1999, and the Skat Court in Altenburg still settles disputes.",
  lessons: "To the lessons",
  controlsTitle: "At this table",
  controls:
    "Tap a card or drag it onto the table. Cards that you may not play are pale. On a keyboard, the arrow keys choose a card and Enter plays it. A screen reader announces every bid and card.",
};
