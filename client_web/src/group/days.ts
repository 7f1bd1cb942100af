import text from "#text/group/date";
import type { NextDate } from "../generated/protocol";
import { server } from "../net/server";
import { language } from "../state/settings";
import { day, localTime } from "../text/figures";

/** Today as YYYY-MM-DD, the format of the protocol and of a `date` field. */
export function today(): string {
  return localTime(server.now()).slice(0, 10);
}

/** Reads the day as local noon, so that no time zone shifts it. */
export function dayInWords(written: string): string {
  return day(new Date(`${written}T12:00`).getTime());
}

/** A week later at the same time of day, even if the clocks change in between. */
export function weekAfter(at: number): string {
  const date = new Date(at);
  return localTime(date.setDate(date.getDate() + 7));
}

type Repeat = NonNullable<NextDate["repeat"]> | null;

const weekOfMonth = (at: number) => Math.ceil(new Date(at).getDate() / 7);

export function repeatsFor(at: number): Repeat[] {
  const repeats: Repeat[] = [null, "weekly", "fortnightly"];
  if (weekOfMonth(at) < 5) repeats.push("monthly");
  if (new Date(weekAfter(at)).getDate() <= 7) repeats.push("monthly_last");
  return repeats;
}

export function repeatInWords(repeat: Repeat, at: number): string {
  if (repeat === null) return text.once;
  if (repeat === "weekly" || repeat === "fortnightly") return text[repeat];
  const weekday = new Date(at).toLocaleString(language.value, { weekday: "long" });
  return text.monthly(repeat === "monthly" ? weekOfMonth(at) - 1 : 4, weekday);
}

export function dateInWords(at: number): string {
  const isThisYear = new Date(at).getFullYear() === new Date(server.now()).getFullYear();
  return new Date(at).toLocaleString(language.value, {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: isThisYear ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}
