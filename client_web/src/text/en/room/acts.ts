import type { ActLine } from "../../../generated/protocol";

interface Facts {
  who: string;
  other: string;
  points: number;
  count: number;
  table: number | null;
}

const text: Record<ActLine["kind"], (facts: Facts) => string> = {
  announced: () => "Announcement",
  settings_changed: () => "The settings were changed",
  director_joined: () => "A director joined",
  paused: () => "Play was paused",
  resumed: () => "Play was resumed",
  series_started: () => "The series began",
  start_missed: () => "The series could not start with this many players",
  time_called: () => "Time was called",
  admitted: ({ who }) => `${who} was admitted`,
  replaced: ({ who, other }) => `${other} replaces ${who}`,
  removed: ({ who }) => `${who} was removed`,
  retired: ({ who }) => `${who} withdrew`,
  edited: ({ who }) => `The name or team of ${who} was changed`,
  changed_device: ({ who }) => `${who} moved to another device`,
  penalised: ({ who, points }) =>
    points < 0 ? `${who} gets ${-points} points back` : `${who} loses ${points} points`,
  corrected: () => "A game was corrected",
  struck: () => "A game was struck",
  restored: () => "A game counts again",
  abandoned: () => "A table was abandoned",
  totals_typed: () => "Totals were typed in from paper",
  confirmed: () => "A list was accepted",
  took_entry: ({ who }) => `A device took the entry of ${who}`,
  handed_over: ({ who }) => `${who} was moved to another device by a director’s link`,
  personal_link_replaced: ({ who }) =>
    who ? `A new personal link was made for ${who}` : "All personal links were replaced",
  invitation_replaced: () => "The invitation was replaced",
  directors_link_replaced: () => "The directors’ link was replaced",
  director_dismissed: () => "A director was dismissed",
  cleared: ({ count }) =>
    count === 1 ? "1 entry was cleared away" : `${count} entries were cleared away`,
  rating_withdrawn: () => "From here on, the tournament does not count for the rating",
  access_restored: () => "The operator made a new directors’ link",
  details_edited: ({ who }) => `The club or categories of ${who} were changed`,
  seat_fixed: ({ who, table }) => `${who} ${table ? "has a" : "no longer has a"} fixed seat`,
  seats_swapped: ({ who, other }) => `${who} and ${other} swap seats`,
  drawn_again: () => "The seats were drawn again",
  closed: () => "The operator closed the tournament",
};

export default text;
