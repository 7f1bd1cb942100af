import text from "#text/names";
import type { ChatLine, Player, View } from "../generated/protocol";
import { COMPUTER_NAMES } from "../generated/rules";

const LONGEST = 20;
/** Names that share this many first letters can look the same where space is short. */
const ALIKE_FROM = 5;
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const NAMESAKES_NUMBER = / \(\d{1,4}\)$/;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff]/;

/** A name for a sentence: shortened, and isolated so that right-to-left cannot reorder the rest. */
export function safeName(name: string): string {
  const whole = name.replace(DIRECTION_CONTROLS, "").trim();
  const number = NAMESAKES_NUMBER.exec(whole)?.[0] ?? "";
  const letters = [...whole.slice(0, whole.length - number.length)];
  const cut = letters.length > LONGEST ? "…" : "";
  return isolated(letters.slice(0, LONGEST).join("") + cut + number);
}

export function isolated(typed: string): string {
  const plain = typed.replace(DIRECTION_CONTROLS, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

/** How many letters the name has in common, from its start, with the most similar other. */
function sharedStart(letters: string[], others: string[]): number {
  const lengths = others.map((other) => {
    const theirs = [...other];
    const differs = letters.findIndex((letter, index) => letter !== theirs[index]);
    return differs < 0 ? letters.length : differs;
  });
  return Math.max(0, ...lengths);
}

/** A name's start, which may be cut, and the rest from where it differs from a similar name. */
export function partsToTellApart(name: string, others: string[]): [start: string, rest: string] {
  const letters = [...name];
  const shared = sharedStart(letters, others);
  if (shared < ALIKE_FROM || RIGHT_TO_LEFT.test(name)) return [name, ""];
  // Prefer to cut at the start of a word: a whole word is easier to recognise than its end.
  const word = letters.findLastIndex((letter, index) => index < shared && /[ -]/.test(letter)) + 1;
  const cut = shared - word < 3 ? word : Math.min(shared, letters.length - 2);
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}

/** Which of the table's computers this is, from 1. */
export function computerOrdinal(players: Player[], number: number): number {
  return players.slice(0, number + 1).filter(({ computer }) => computer).length;
}

function computerName(players: Player[], number: number): string {
  const ordinal = computerOrdinal(players, number);
  const name = COMPUTER_NAMES[ordinal - 1];
  if (!name) return `${text.computer} ${ordinal}`;
  const hasNamesake = players.some((other) => other.name.toUpperCase() === name.toUpperCase());
  return hasNamesake ? `${name} (${text.computer})` : name;
}

export function playerName({ players }: { players: Player[] }, number: number): string {
  const { name = "", computer } = players[number] ?? {};
  if (computer) return computerName(players, number);
  const short = safeName(name);
  if (!short.includes("…")) return short || `${text.player} ${number + 1}`;
  // Two long names must not be cut to the same text.
  const others = players.filter((_, each) => each !== number).map((other) => other.name);
  const alike = others.filter((other) => safeName(other) === short);
  const [start, rest] = partsToTellApart(name, alike);
  return rest
    ? safeName(
        `${[...start]
          .slice(0, LONGEST / 2)
          .join("")
          .trimEnd()}…${rest}`,
      )
    : short;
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
  // Player numbers can be reused, so the name sent with the line takes precedence.
  if (player !== null) {
    const isStillTheirs = view.players[player]?.name.replace(NAMESAKES_NUMBER, "") === name;
    return (!isStillTheirs && safeName(name)) || playerName(view, player);
  }
  return `${safeName(name)} (${text.spectator})`;
}
