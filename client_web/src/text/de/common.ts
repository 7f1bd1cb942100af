import type en from "../en/common";

export default {
  close: "Schließen",
  cancel: "Abbrechen",
  back: "Zurück",
  done: "Fertig",
  save: "Speichern",
  name: "Dein Name",
  guest: "Gast",
  home: "Startseite",
  loading: "Wird geladen …",
  reconnecting: "Keine Verbindung. Neuer Versuch …",
  reload: "Neu laden",
  notLoaded: "Die Seite ließ sich nicht laden. Bitte prüfe die Verbindung und lade neu.",
  crashed: "Auf dieser Seite ist etwas schiefgegangen. Dein Spiel ist auf dem Server sicher.",
  copy: "Link kopieren",
  copied: "Link kopiert.",
  copyYourself: "Der Link ist markiert. Bitte kopiere ihn selbst.",
  share: "Teilen",
  qrCode: "Der Link als QR-Code",
  manual: "Anleitung",
  licences: "Lizenzen",
} satisfies typeof en;
