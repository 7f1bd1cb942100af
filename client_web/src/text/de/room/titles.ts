import type en from "../../en/room/titles";

export default {
  day: (day) => `Spiele vom ${day}`,
  week: (week, year) => `Spiele der Woche ${week}/${year}`,
} satisfies typeof en;
