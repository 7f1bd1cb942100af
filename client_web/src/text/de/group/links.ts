import type en from "../../en/group/links";

export default {
  call: (host) => `Zum Anruf (${host})`,
  toGroup: "Zur Gruppe",
  intoGroup: "In eine Gruppe übernehmen",
  paidInGroup: "Abgerechnet wird in der Gruppe",
  askAMember:
    "Diese Liste wird in einer Gruppe abgerechnet. Deren Mitglieder sehen, was offen ist.",
  ledgerIsGone: "Die Gruppe dieser Liste ist gelöscht. Dort eingetragene Zahlungen fehlen hier.",
} satisfies typeof en;
