import type en from "../../en/group/links";

export default {
  call: (host) => `Zum Anruf (${host})`,
  toGroup: "Zur Gruppe",
  intoGroup: "In eine Gruppe übernehmen",
  paidInGroup: "Abgerechnet wird in der Gruppe",
} satisfies typeof en;
