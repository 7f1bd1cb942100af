import type en from "../en/season";

export default {
  edit: "Bearbeiten",
  remove: "Saison löschen",
  removeHint: "Ihr Link gilt dann nicht mehr. Die Turniere bleiben.",
  name: "Name der Saison",
  method: "Was zählt",
  methods: { total: "Summe", average: "Schnitt", best: "Die besten" },
  counts: { average: "Mindestzahl an Turnieren", best: "Wie viele zählen" },
  rules: {
    total: () => "Die Summe aller Punkte.",
    average: (count: number) =>
      `Schnitt je Turnier${count > 1 ? `; platziert ab ${count} Turnieren` : ""}.`,
    best: (count: number) =>
      count === 1 ? "Das beste Ergebnis zählt." : `Die besten ${count} Ergebnisse zählen.`,
  },
  noRooms: "Du leitest noch kein Turnier. Du kannst später welche hinzufügen.",
  running: "noch nicht beendet",
  nothingYet: "Die Tabelle füllt sich, sobald eines ihrer Turniere beendet ist.",
  points: "Punkte",
  dropped: "gestrichen",
  cutOff: (shown: number, all: number) => `Die ersten ${shown} von ${all} Spielern.`,
  link: "Link zur Saison",
  linkHint: "Wer diesen Link hat, sieht die Tabelle und ihre Turniere.",
} satisfies typeof en;
