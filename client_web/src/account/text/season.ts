import { translated } from "../../text/translated";

export const seasonText = translated({
  en: {
    seasons: "Seasons",
    intro: "A season adds up several tournaments that you direct, in one table for your club.",
    needsAccount: "A season is kept in your account, so that it outlasts this browser.",
    newSeason: "New season",
    edit: "Edit",
    remove: "Delete season",
    removeHint: "Its link stops working. The tournaments stay.",
    name: "Name of the season",
    method: "What counts",
    methods: { total: "Total", average: "Average", best: "Best results" },
    counts: { average: "Tournaments needed for a rank", best: "How many count" },
    rules: {
      total: () => "All points, added up.",
      average: (count: number) =>
        `Average per tournament${count > 1 ? `; ranked from ${count} tournaments` : ""}.`,
      best: (count: number) =>
        count === 1 ? "The best result counts." : `The best ${count} results count.`,
    },
    noRooms: "You direct no tournament yet. You can add them later.",
    roomCount: (count: number) => (count === 1 ? "1 tournament" : `${count} tournaments`),
    running: "not finished yet",
    nothingYet: "The table fills when one of its tournaments has finished.",
    points: "Points",
    dropped: "dropped",
    cutOff: (shown: number, all: number) => `The first ${shown} of ${all} players.`,
    print: "Print",
    link: "Link to the season",
    linkHint: "Whoever has this link sees the table and its tournaments.",
  },
  de: {
    seasons: "Saisons",
    intro:
      "Eine Saison fasst Turniere, die du leitest, zu einer Tabelle für deinen Verein zusammen.",
    needsAccount: "Eine Saison gehört zu deinem Konto, damit sie diesen Browser überdauert.",
    newSeason: "Neue Saison",
    edit: "Bearbeiten",
    remove: "Saison löschen",
    removeHint: "Ihr Link gilt dann nicht mehr. Die Turniere bleiben.",
    name: "Name der Saison",
    method: "Was zählt",
    methods: { total: "Summe", average: "Schnitt", best: "Die besten" },
    counts: { average: "Nötige Turniere für einen Platz", best: "Wie viele zählen" },
    rules: {
      total: () => "Die Summe aller Punkte.",
      average: (count: number) =>
        `Schnitt je Turnier${count > 1 ? `; platziert ab ${count} Turnieren` : ""}.`,
      best: (count: number) =>
        count === 1 ? "Das beste Ergebnis zählt." : `Die besten ${count} Ergebnisse zählen.`,
    },
    noRooms: "Du leitest noch kein Turnier. Du kannst später welche hinzufügen.",
    roomCount: (count: number) => (count === 1 ? "1 Turnier" : `${count} Turniere`),
    running: "noch nicht beendet",
    nothingYet: "Die Tabelle füllt sich, sobald eines ihrer Turniere beendet ist.",
    points: "Punkte",
    dropped: "gestrichen",
    cutOff: (shown: number, all: number) => `Die ersten ${shown} von ${all} Spielern.`,
    print: "Drucken",
    link: "Link zur Saison",
    linkHint: "Wer diesen Link hat, sieht die Tabelle und ihre Turniere.",
  },
});
