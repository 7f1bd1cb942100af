import type en from "../en/members-only";

export default {
  why: "Dieser Server ist nur für Mitglieder.",
  ownData: "Deine Daten",
} satisfies typeof en;
