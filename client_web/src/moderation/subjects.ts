import { signal } from "@preact/signals";
import text from "#text/moderation";
import type { ChatLine, EntrantLine, Listing, Report, View } from "../generated/protocol";
import { wordsOf } from "../text/chat";
import { safeName } from "../text/names";

export interface Choice {
  subject: Report["subject"];
  label: string;
  /** The name of the person who can be blocked, if there is one. */
  who?: string;
}

/** What the open dialog offers to report, as it stood when the dialog was opened. */
export const reporting = signal<Choice[] | null>(null);

export function person(name: string, subject: Choice["subject"]): Choice {
  return { subject, label: safeName(name), who: safeName(name) };
}

function nameAt(table: string, place: "seat" | "onlooker" | "player", number: number, name = "") {
  return name ? [person(name, { type: "name_at_table", table, place, number, name })] : [];
}

function wholeTable(table: string): Choice {
  return { subject: { type: "whole_table", table }, label: text.wholeTable };
}

export function choicesInLobby({ table, seats }: Listing): Choice[] {
  const names = seats.flatMap((player, seat) => nameAt(table, "seat", seat, player?.name));
  return [...names, wholeTable(table)];
}

export function choicesAtTable(table: string, view: View): Choice[] {
  const own = view.seats[view.seat ?? -1]?.player;
  return [
    ...view.players.flatMap(({ name }, n) => (n === own ? [] : nameAt(table, "player", n, name))),
    ...view.seats.flatMap((seat, n) =>
      n === view.looking ? [] : nameAt(table, "onlooker", n, seat?.onlooker?.name),
    ),
    wholeTable(table),
  ];
}

export function choicesInRoom(room: string, lines: EntrantLine[]): Choice[] {
  const named = lines.filter(({ name }) => name);
  return [
    { subject: { type: "whole_room", room }, label: text.wholeRoom },
    ...named.map(({ name, entrant }) => person(name, { type: "whole_room", room, entrant })),
  ];
}

export function choiceOfLine(table: string, line: ChatLine, who: string): Choice {
  const label = `${who}: ${wordsOf(line)}`;
  return { subject: { type: "line_at_table", table, line: line.id }, label, who };
}
