import {
  BID_VALUES,
  GAME_BONUS,
  LOSS_BONUS,
  POINTS_FOR_SCHNEIDER,
  POINTS_TO_WIN,
  SCHNEIDER_AT_MOST,
  TOTAL_POINTS,
  TRUMPS_IN,
} from "../../generated/rules";

export const [IN_SUIT, IN_GRAND] = [TRUMPS_IN.clubs.length, TRUMPS_IN.grand.length];
export const [AT_THREE, AT_FOUR] = [LOSS_BONUS / 3, LOSS_BONUS / 4];

export default {
  source: "By the International Skat Order (ISkO 2022).",
  courseTitle: "A game",
  course: [
    [
      "Deal",
      "Three each, two to the skat, four each, three each. At four seats the dealer sits out.",
    ],
    [
      "Bid",
      `From ${BID_VALUES[0]}. Middlehand calls to forehand, then rearhand to whoever is left. Holding a value is enough.`,
    ],
    [
      "Declare",
      "Take the skat and lay two cards away, or leave it and play hand. Then name the game.",
    ],
    ["Play", "Forehand leads. Follow suit if you can; jacks belong to the trumps."],
    [
      "Count",
      `${POINTS_TO_WIN} card points win, the skat included. A null wins by taking no trick.`,
    ],
  ],
  cardsTitle: `Card points (${TOTAL_POINTS} in all)`,
  trumps: "Trumps",
  thenSuit: "then the trump suit; in grand, only these",
  suits: "Suits",
  valueTitle: "Value = (matadors + levels) × base",
  matadors: `Matadors: the unbroken run of top trumps held (“with”) or missing (“without”), the skat included. Up to ${IN_SUIT}, in grand ${IN_GRAND}.`,
  levels: `One level each: game, hand, schneider (a side has ${SCHNEIDER_AT_MOST} or fewer, the other ${POINTS_FOR_SCHNEIDER} or more), schwarz (no trick). Only from the hand: schneider announced, schwarz announced, ouvert.`,
  base: "Base",
  ladderTitle: `All ${BID_VALUES.length} bids`,
  onlyNull: "Underlined: only a null has this value.",
  listTitle: "On the list",
  list: [
    ["Won", `The value. Seeger-Fabian adds ${GAME_BONUS}.`],
    [
      "Lost",
      `Minus twice the value. Seeger-Fabian takes another ${GAME_BONUS} and gives each of the others ${AT_THREE}, at four seats ${AT_FOUR}.`,
    ],
    ["Overbid", "Lost, at the lowest multiple of the base that reaches the bid."],
    ["Passed in", "No points, and the deal moves on."],
  ],
};
