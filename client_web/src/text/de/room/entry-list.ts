import type en from "../../en/room/entry-list";

export default {
  paste: "Namen, einer je Zeile",
  pasteHint: "Du kannst aus einer Tabelle oder Mail einfügen und danach die Spalten wählen.",
  file: "Oder eine Datei wählen",
  preview: "Vorschau",
  found: (count) => (count === 1 ? "1 Name gefunden" : `${count} Namen gefunden`),
  noNames: "Es wurden keine Namen gefunden.",
  unsure: "Bitte prüfe, ob die richtigen Spalten gewählt sind.",
  skipped: (count) => `Übersprungen, weil schon angemeldet: ${count}.`,
  leftOut: "Nicht als Spieler gelesen:",
  more: (count) => `… und ${count} weitere`,
  addAll: "Diese Spieler eintragen",
  chooseColumns: "Spalten wählen",
  worksheet: "Tabellenblatt",
  column: (name) => `Spalte ${name}`,
  roles: {
    name: "Name eines Spielers",
    first: "Vorname",
    last: "Nachname",
    team: "Mannschaft",
    skip: "Auslassen",
  },
  firstRow: "Die Namen beginnen in Zeile",
} satisfies typeof en;
