import { language } from "../state/settings";
import { translated } from "./translated";

export const commonText = translated({
  en: {
    close: "Close",
    cancel: "Cancel",
    back: "Back",
    done: "Done",
    save: "Save",
    name: "Your name",
    guest: "Guest",
    home: "Start page",
    loading: "Loading …",
    reconnecting: "No connection. Reconnecting …",
    reload: "Reload",
    notLoaded: "This page could not be loaded. Please check the connection and reload.",
    crashed: "Something went wrong on this page. Your game is safe on the server.",
    copy: "Copy link",
    copied: "Link copied.",
    copyYourself: "The link is selected. Please copy it yourself.",
    share: "Share",
    qrCode: "The link as a QR code",
    licences: "Licences",
  },
  de: {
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
    licences: "Lizenzen",
  },
});

export function listed(names: string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}
