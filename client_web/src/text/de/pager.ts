import type en from "../en/pager";

export default {
  range: (first, last, all) => `${first}–${last} von ${all}`,
  previous: "Zurück",
  next: "Weiter",
} satisfies typeof en;
