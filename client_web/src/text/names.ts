import text from "#text/names";
import type { ChatLine, Player, View } from "../generated/protocol";

const LONGEST = 20;
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const NAMESAKES_NUMBER = / \(\d{1,4}\)$/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff]/;

/** A name for a sentence: shortened, and isolated so that right-to-left cannot reorder the rest. */
export function safeName(name: string): string {
  const whole = name.replace(DIRECTION_CONTROLS, "").trim();
  const number = NAMESAKES_NUMBER.exec(whole)?.[0] ?? "";
  const letters = [...whole.slice(0, whole.length - number.length)];
  const cut = letters.length > LONGEST ? "…" : "";
  const short = letters.slice(0, LONGEST).join("") + cut + number;
  return RIGHT_TO_LEFT.test(short) ? `\u2068${short}\u2069` : short;
}

export function playerName({ players }: { players: Player[] }, number: number): string {
  const player = players[number];
  if (!player?.computer) return safeName(player?.name ?? "") || `${text.player} ${number + 1}`;
  return `${text.computer} ${players.slice(0, number + 1).filter((p) => p.computer).length}`;
}

/** The name as it was typed, and the number that the server added for an earlier namesake. */
export function splitName(players: Player[], number: number): [name: string, mark: string] {
  const shown = players[number]?.name ?? "";
  const name = shown.replace(NAMESAKES_NUMBER, "");
  const earlier = players.slice(0, number).map((player) => player.name.toUpperCase());
  return earlier.includes(name.toUpperCase()) ? [name, shown.slice(name.length)] : [shown, ""];
}

export function seatName(view: View, seat: number | null): string {
  const occupant = view.seats[seat ?? -1];
  return occupant ? playerName(view, occupant.player) : "";
}

export function spectatorName(name: string): string {
  return safeName(name) || text.spectator;
}

export function speakerName(view: View, { player, name }: ChatLine): string {
  // Player numbers can be reused, so the name that came with the line goes first.
  if (player !== null) {
    const isStillTheirs = view.players[player]?.name.replace(NAMESAKES_NUMBER, "") === name;
    return (!isStillTheirs && safeName(name)) || playerName(view, player);
  }
  return `${safeName(name)} (${text.spectator})`;
}
