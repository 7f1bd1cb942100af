import rulesText from "#text/house-rules";
import type { Reason } from "../../net/server";
import { cardName, gameName, jacksName } from "../cards";
import { ruleName } from "../house-rules";

type Explanations = { [R in Reason as R["type"]]: string | ((reason: R) => string) };
/** A page's own texts for refusals that occur only there, or that mean something else there. */
export type Wording = Partial<Explanations>;

// These are worded in files of their own, which the first page does not download.
type OnSheets = "bad_entry" | "sheet_full" | "bad_list" | "list_unclear";
type InRooms = "room_refusal" | "known_as" | "setting_unfit" | "field_unfit" | "totals_unfit";
export type GroupWording = Wording & Pick<Explanations, "group_refusal">;
export type RecordWording = Pick<Explanations, "record_unfit">;
export type SheetWording = Wording & Pick<Explanations, OnSheets>;
export type RoomWording = SheetWording & Pick<Explanations, InRooms>;

export const minutes = (seconds: number) =>
  seconds < 60 ? `${seconds} s` : `${Math.ceil(seconds / 60)} min`;

export function ruleNeeds({ rule, needs }: { rule: string; needs: string }): string {
  return rulesText.needs(ruleName(rule), ruleName(needs));
}

const text: Omit<Explanations, OnSheets | InRooms | "record_unfit" | "group_refusal"> = {
  signed_out: "You have been logged out.",
  too_many_tries: ({ seconds }) => `Too many tries. Please wait ${minutes(seconds)}.`,
  account_refused: ({ problem }) =>
    ({
      bad_user_name: "A user name has 3 to 40 letters, digits, spaces or . @ + ' - _",
      weak_password: "That password is too easy to guess. Use at least 10 varied characters.",
      user_name_taken: "That user name is taken.",
      wrong_login: "The user name or the password is wrong.",
      wrong_password: "That is not your password.",
      wrong_code: "The user name or the recovery code is wrong.",
      has_account: "You have an account. Please do that on its page.",
      no_account: "Please log in first.",
      no_such_profile: "This profile does not exist, or is not public.",
      no_such_season: "This season does not exist, or the link is incomplete.",
      not_your_season: "Only whoever made this season can change it.",
      no_such_tournament: "You can add only tournaments that you direct.",
      too_many_seasons: "You have too many seasons. Please delete an old one.",
    })[problem],
  no_such_subject: "That is no longer there.",
  barred: ({ because }) =>
    ({
      banned: "The operator has banned you from this server.",
      silenced: "The operator has silenced you, so you cannot write.",
      new_at_address:
        "Someone on your network is banned or silenced, so newcomers there are held back for some days. You can play with a link and use the phrases.",
      name_forbidden: "The operator does not allow this name. Please choose another.",
      name_reserved: "This name could be taken for the operator’s. Please choose another.",
      is_operator: "An operator cannot be banned or silenced.",
    })[because],
  malformed: "The server could not read that. Please reload the page.",
  wrong_version: "The server has been updated. Please reload the page.",
  out_of_order: "The connection is not ready yet. Please try again.",
  no_such_exercise: "This exercise no longer exists.",
  no_such_game: "This game is not over yet, or cannot be shown yet.",
  no_such_table: "This table does not exist, or the link is incomplete.",
  over_limit: ({ limit }) =>
    ({
      messages: "That was too fast. Please wait a moment.",
      sockets: "Too many connections from your address. Please close other tabs.",
      tables: "Too many tables have been opened. Please try again later.",
      guesses: "Too many wrong links. Please try again later.",
      chat: "Please wait a moment before you write again.",
      players:
        "This table’s list is full. Its last places need the invitation, and the host at the table.",
      analyses: "The computer has much to think about. Please try again shortly.",
      keys: "No further link can be made. Please pass on one that you have.",
      reports: "There are many reports from you or your network. Please try again later.",
      blocks: "Your list of blocked people is full. Please unblock someone in the settings.",
      sanctions: "Too many people have sanctions. Please lift some.",
      looks: "You can ask again in the next game.",
      repeats: "That was too much back and forth. You can play on as usual.",
      storage: "Too much has been saved from your address. Please try again in a few minutes.",
    })[limit],
  not_allowed: ({ because }) =>
    ({
      operator_only: "Only the operator can do that.",
      link_used_up: "This link has been used or has expired. Please get a new one.",
      members_only: "This server is for members only. Please log in.",
      people_only: "A program sits down only by invitation.",
      no_public_tables: "This server has no public tables.",
      no_free_chat: "On this server, only the ready-made phrases can be sent.",
      no_stakes: "Nobody plays for money on this server. Please remove the stake in the options.",
      no_sign_ups: "On this server, an account takes an invitation from the operator.",
      table_closed: "The operator has closed this table.",
      paid_in_group_ledger: "Please enter that in the group’s ledger.",
      part_of_a_room: "This table belongs to a tournament, and ends with it.",
      too_many_invitations: "There are too many invitations. Withdraw them, or let some expire.",
    })[because],
  unavailable: "The server cannot save just now. Please try again shortly.",
  no_expert: "On this server, computers play as beginners, without hints or analysis.",
  table_broken: "This table has stopped because of a fault on the server.",
  stale: "The table has moved on, so that move was not made.",
  not_your_turn: "It is not your turn.",
  not_offered: "That is not possible right now.",
  illegal_bid: ({ lowest }) =>
    lowest === null ? "No higher bid exists." : `The next possible bid is ${lowest}.`,
  illegal_contract: "That game cannot be declared now.",
  null_below_bid: ({ value, bid }) =>
    `This null is worth ${value}, but you bid ${bid}. Declare a suit or grand; you can then concede.`,
  wrong_discards: ({ needed }) => `Exactly ${needed} cards must be discarded.`,
  card_not_held: ({ card }) => `You do not hold the ${cardName(card)}.`,
  must_follow: ({ suit }) =>
    `${suit === "trumps" ? "Trumps" : gameName(suit)} were led, and you must follow suit.`,
  rule_needs: ruleNeeds,
  spitze_needs: ({ card }) => `A Spitze needs the ${cardName(card)} in your hand.`,
  jack_pushed: () => `No ${jacksName()} may be laid away.`,
  wrong_seat: "That is not possible for this seat.",
  too_soon: ({ seconds }) => `Please wait another ${seconds} s.`,
  wrong_key: "This seat link has been used or replaced.",
  options_conflict: ({ option }) =>
    option === "seats"
      ? "Seats can change only between rounds, and only empty ones can go."
      : "More rounds than that have already begun.",
};

export default text;
