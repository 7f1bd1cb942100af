import text from "#text/room/titles";
import { day } from "./figures";

/** The server names the deals of a day `Skat 2027-01-04Z`, and those of a week `Skat 2027-W01`. */
export function roomTitle(name: string): string {
  const [, date] = /^Skat (\d{4}-\d\d-\d\d)Z$/.exec(name) ?? [];
  if (date) return text.day(day(new Date(`${date}T12:00`).getTime()));
  const [, year, week] = /^Skat (\d{4})-W(\d\d)$/.exec(name) ?? [];
  return year ? text.week(Number(week), year) : name;
}
