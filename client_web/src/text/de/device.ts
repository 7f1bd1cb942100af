import type en from "../en/device";

export default {
  kept: "Auf diesem Gerät",
  list: "Eine Liste",
  open: "Öffnen",
  waiting: (count) =>
    count === 1 ? "1 Spiel ist noch nicht gesendet" : `${count} Spiele sind noch nicht gesendet`,
  lostByLoggingOut: "Beim Abmelden geht verloren, was nicht gesendet ist.",
  notify: "Benachrichtigen",
  notifyHint:
    "Wenn du dran bist oder die nächste Serie beginnt, solange die Seite im Hintergrund offen ist.",
  notifyBlocked:
    "Der Browser sperrt Benachrichtigungen. In seinen Website-Einstellungen kannst du sie erlauben.",
  onlyHere:
    "Diese Adresse gilt nur auf diesem Rechner. Für Handys geh in ihr WLAN und starte Vorhand " +
    "mit „vorhand hall“.",
} satisfies typeof en;
