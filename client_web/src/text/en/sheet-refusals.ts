import { problemOf, questionOf } from "../list-files";
import type { SheetWording } from "./refusals";

const text: SheetWording = {
  bad_entry: ({ problem }) =>
    ({
      matadors: "This game cannot have those matadors.",
      cards: "A card was chosen twice.",
      outcome: "Please say how the game ended.",
      points: "These card points do not add up, or do not fit the outcome.",
      last_trick: "Please say who took the last trick.",
      rule_off: "That needs a house rule which is off on this sheet.",
      scores: "In a game only the declarer scores. For several scores, tick Ramsch.",
      sits_out: "That player sits this deal out. Is the dealer right?",
      player: "That player is not at the table.",
      line: "That line is no longer there.",
    })[problem],
  sheet_full: ({ of, most }) =>
    ({
      lines: `A sheet holds ${most} lines. Please go on with a new one.`,
      players: `A sheet has room for ${most} players.`,
    })[of],
  bad_list: problemOf,
  list_unclear: questionOf,
  null_below_bid: ({ value, bid }) =>
    `This null is worth ${value}, but the bid was ${bid}. It counts as a lost suit game or grand (ISkO 3.6.2).`,
  no_such_table: "This score sheet does not exist, or the link is incomplete or has been replaced.",
  stale: "Someone has just changed the sheet. Please check it, and save again if need be.",
  illegal_bid: "No game has this value under these rules, so it cannot be bid.",
  illegal_contract: "There is no such game under these rules.",
};

export default text;
