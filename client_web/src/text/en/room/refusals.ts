import { CLUB_LIMITS } from "../../../generated/rules";
import { safeName } from "../../names";
import type { RoomWording } from "../refusals";
import onSheets from "../sheet-refusals";

const text: RoomWording = {
  ...onSheets,
  no_such_table: "This tournament does not exist, or the link is incomplete or has been replaced.",
  room_refusal: ({ why, team }) =>
    ({
      not_director: "Only a director can do that.",
      not_invited: "You need the invitation link to enter.",
      not_entered: "You are not entered in this tournament.",
      already_entered: "You are already entered in this tournament.",
      no_such_entrant: "This player is not in the tournament.",
      no_such_list: "This list does not exist.",
      no_such_game: "This game is not on the list.",
      not_your_list: "Only this table’s players can write on its list.",
      wrong_phase: "That is not possible at this point of the tournament.",
      wrong_format: "That is not possible in this kind of tournament.",
      has_seat: "This player already has a seat in this series.",
      room_full: "The tournament is full.",
      team_full: `The team “${safeName(team ?? "")}” is full.`,
      log_full: "You have used up your lines in the tournament’s log.",
      not_chief: "Only the chief director can do that.",
      not_approved: "The server’s operator has not approved this organiser for rated tournaments.",
      link_used:
        "This personal link has been used. Get a new one on the device that you play on, or from the director.",
      too_many_changes: "You have changed this too often. Please ask the director.",
      too_many_from_address:
        "Too many have entered from your network. Please ask the director to enter you.",
      closed: "The server’s operator has closed this tournament.",
      too_many_categories: `A player can be in ${CLUB_LIMITS.ownCategories} categories, and a tournament can have ${CLUB_LIMITS.categories}.`,
      seat_is_fixed: "That is someone’s fixed seat. Release it first.",
      seating_changed: "The seating has just changed. Please check it again.",
      one_try: "You have had your try at these deals.",
      round_unfinished: "The round has to be played to its end first.",
      sealed: "This table stays closed until its deals have been played everywhere.",
      quiet: "In a tournament, players cannot chat during a game.",
    })[why],
  stale: "Someone else has just changed this list. Please check it again.",
  setting_unfit: ({ setting }) =>
    ({
      rules: "Bock rounds are possible only in an ordinary online tournament.",
      prize_shares: "The prize shares come to more than 100 percent.",
      series: "Series that have begun stay, and a finished tournament gets no more.",
      closes_at: "The closing date must be after the start, still to come, and within 13 weeks.",
      start_at: "The start time has already passed.",
      team_size: "A team already has more players than that.",
    })[setting] ?? "This can no longer be changed.",
  known_as: ({ name }) => `You last played as ${safeName(name)}. Who is playing now?`,
  field_unfit: ({ players }) =>
    players < 3
      ? "At least three players must be here."
      : `Duplicate needs two or more tables of each size, which ${players} players do not make.`,
  totals_unfit: ({ check, column, expected }) =>
    ({
      columns: `The list must have ${expected} players.`,
      games: `Wins and losses come to more than the ${expected} games of this list.`,
      points: "These points cannot come from these wins and losses.",
      total:
        expected !== null
          ? `These figures make a total of ${expected}.`
          : column !== null
            ? "This total cannot come from these figures and the others’ lost games."
            : "The totals do not fit the number of lost games.",
    })[check],
};

export default text;
