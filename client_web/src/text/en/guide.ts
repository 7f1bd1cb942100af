import { POINTS_FOR_SCHNEIDER, POINTS_TO_WIN } from "../../generated/rules";

export default {
  title: "Skat in five minutes",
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
  controlsTitle: "At this table",
  controls:
    "Tap a card or drag it onto the table. Cards that you may not play are pale. On a keyboard, the arrow keys choose a card and Enter plays it. A screen reader announces every bid and card.",
};
