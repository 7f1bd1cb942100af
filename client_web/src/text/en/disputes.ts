import {
  BASE_VALUES,
  FIGURES,
  NULL_VALUES,
  POINTS_TO_WIN,
  SCHNEIDER_AT_MOST,
  TOTAL_POINTS,
} from "../../generated/rules";
import { signed } from "../figures";
import { product } from "../result";

export const { overbid, lost_hand, spades, highest } = FIGURES;
export const [NULL, NULL_HAND, NULL_OUVERT, NULL_OUVERT_HAND] = NULL_VALUES.map(
  ({ value }) => value,
);
export const HALF = TOTAL_POINTS / 2;
export const sum = ({ count }: { count: { base: number; value: number } }) =>
  product(count.base, count.value);

/** Each dispute with the ISkO paragraphs that settle it. */
export const PARAGRAPHS = {
  jackInSkat: "2.3.2",
  overbid: "3.6.1, 3.6.3",
  nullTooLow: "3.6.2",
  sixtyAll: "2.5.4",
  schneider: "2.5.5, 2.5.6",
  announceLate: "3.5.5",
  handUnsaid: "3.5.1",
  missed: "2.5.7",
  lostHand: "2.5.11",
  sameBid: "3.3.5, 3.3.8",
  withoutOne: "2.3.4, 2.4.1, 2.5.3",
  highest: "2.4.1, 2.5.8, 3.3.1",
  nullValues: "2.4.2",
  revoke: "4.2.3, 4.2.5",
  secondLook: "3.5.4",
  concede: "4.4.1, 4.4.2",
  allPass: "3.3.7",
  kontra: "",
};

const text: {
  intro: string;
  notInOrder: string;
  answers: Record<keyof typeof PARAGRAPHS, [question: string, answer: string]>;
} = {
  intro:
    "Short answers, each with the paragraphs of the International Skat Order of 2022 (ISkO) in which to look it up.",
  notInOrder: "Not in the ISkO",
  answers: {
    jackInSkat: [
      "Does a jack in the skat change the matadors?",
      "Yes. They are counted over all twelve cards, whether the skat stayed unseen or the jack was laid away.",
    ],
    overbid: [
      "Enough card points, but the game is worth less than the bid?",
      `It is lost, at the first multiple of the base that covers the bid. Spades hand with one is ${sum(overbid)}; after a bid of ${overbid.bid} it is charged as ${overbid.charged} and scores ${signed(overbid.score)}. A schneider would have saved it.`,
    ],
    nullTooLow: [
      `May I play null after bidding past ${NULL}?`,
      `Only a null that covers the bid. With the skat taken that leaves null ouvert, up to ${NULL_OUVERT}. Otherwise a lost suit game or grand is written down.`,
    ],
    sixtyAll: [
      `Who wins at ${HALF} : ${HALF}?`,
      `The defenders. The declarer needs ${POINTS_TO_WIN}.`,
    ],
    schneider: [
      `Is ${SCHNEIDER_AT_MOST} out of schneider?`,
      `No, either side needs ${SCHNEIDER_AT_MOST + 1} for that. Schwarz goes by tricks: even one without points prevents it.`,
    ],
    announceLate: [
      "May I announce schneider after taking the skat?",
      "No, announcements are for hand games. A schneider that happens still adds its level.",
    ],
    handUnsaid: [
      "I left the skat alone but never said “hand”.",
      "The game stands, without the level for hand.",
    ],
    missed: [
      "I announced schneider and only won simply.",
      "The game is lost, and the announced levels count toward the loss.",
    ],
    lostHand: [
      "Is a lost hand game doubled?",
      `Yes. Spades hand without three is ${sum(lost_hand)} and scores ${signed(lost_hand.score)}. Leaflets that say ${signed(-lost_hand.charged)} follow a rule that ended in 1998.`,
    ],
    sameBid: [
      "We both went to the same value. Who plays?",
      "The one who was asked and said yes. The caller has to go higher, and no bid or pass can be taken back.",
    ],
    withoutOne: ["What is spades without one worth?", `${sum(spades)}, the same as with one.`],
    highest: [
      "How high can a game go, and what is grand ouvert’s base?",
      `Grand ouvert with four is the top: ${sum(highest)}. Its base is ${BASE_VALUES.grand} like any grand; ${FIGURES.old_grand_ouvert_base} is the old rule.`,
    ],
    nullValues: [
      "What are the null games worth?",
      `Null ${NULL}, hand ${NULL_HAND}, ouvert ${NULL_OUVERT}, ouvert hand ${NULL_OUVERT_HAND}. Jacks and levels play no part.`,
    ],
    revoke: [
      "Someone failed to follow suit.",
      "Their side loses simply, unless the game was already decided or the other side wants to play on. Speak up before the cards are thrown together.",
    ],
    secondLook: [
      "May the declarer check the discards again?",
      "Not once the game is named. Looking or swapping loses it simply.",
    ],
    concede: [
      "May the declarer just give up?",
      "Yes, with nine or ten cards still in hand. After that, one defender has to agree.",
    ],
    allPass: [
      "Everyone passes. Ramsch?",
      "Only if you agreed on it. Officially the deal counts, scores nothing, and passes to the next dealer.",
    ],
    kontra: [
      "Are Kontra, Re and Bock official?",
      "No, they are house rules. Settle them before the first deal.",
    ],
  },
};

export default text;
