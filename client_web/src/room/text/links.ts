import { translated } from "../../text/translated";

export const linksText = translated({
  en: {
    make: "Make a link",
    replace: "Replace this link",
    replaceInvitation: "The old link and its QR code stop working. Whoever has entered stays in.",
    replaceDirectors: "The old link stops working. Whoever directs already stays a director.",
    notHere:
      "This device does not have the directors’ link. The chief director can give it to you.",
    notHereForChief: "This device does not have the directors’ link. Replace it to get a new one.",
    coDirectors: "Co-directors",
    dismiss: "Dismiss",
    dismissDetail: (name: string) =>
      `${name} can no longer direct, and the directors’ link is replaced. The invitation and printed links stay good until you replace them.`,
    dismissAll: "Dismiss them all",
    dismissAllDetail: "You direct alone, and the directors’ link is replaced.",
    personal: "Personal link",
    personalHint:
      "It works once. Whoever opens it plays under this name, so give it to nobody else.",
    replacePersonal: "The old link stops working, on paper too.",
    replaceAll: "Replace everyone’s",
    replaceAllDetail:
      "No personal link that was printed or sent works any more. Whoever has a device plays on.",
    hasDevice:
      "This player has a device, and can move to another by themselves. If it is lost, make a link.",
    handOver: (name: string) =>
      `Whoever opens it plays for ${name} from the next game on. ${name} is told, and the log shows your name.`,
    whoHasOne: "Only players without a device have a link to print.",
    changeDevice: "Move to another device",
    ownHint:
      "Open the link on the other device, and you play there from the next game on. It works once, and only you see it.",
    whosePhone:
      "Is this your own device, and are you the player? Only then should the results count for its profile and rating.",
    thisIsMe: "Yes, count them for me",
    handover: {
      offered:
        "A director has made a link that moves your entry to another device. If you did not ask for it, tell them.",
      done: "Your entry has moved to another device. If that was not you, tell the director.",
    },
    handoverInShort: {
      offered: "A director has made a link to your seat",
      done: "Your entry has moved to another device",
    },
  },
  de: {
    make: "Link erstellen",
    replace: "Diesen Link ersetzen",
    replaceInvitation:
      "Der alte Link und sein QR-Code gelten nicht mehr. Wer angemeldet ist, bleibt es.",
    replaceDirectors:
      "Der alte Link gilt nicht mehr. Wer schon leitet, bleibt in der Spielleitung.",
    notHere:
      "Dieses Gerät hat den Link der Spielleitung nicht. Du bekommst ihn von der Hauptleitung.",
    notHereForChief:
      "Dieses Gerät hat den Link der Spielleitung nicht. Ersetze ihn, um einen neuen zu bekommen.",
    coDirectors: "Weitere Spielleitung",
    dismiss: "Abberufen",
    dismissDetail: (name) =>
      `${name} kann nicht mehr leiten, und der Link der Spielleitung wird ersetzt. Einladung und gedruckte Links gelten, bis du sie ersetzt.`,
    dismissAll: "Alle abberufen",
    dismissAllDetail: "Du leitest allein, und der Link der Spielleitung wird ersetzt.",
    personal: "Persönlicher Link",
    personalHint:
      "Er gilt einmal. Wer ihn öffnet, spielt unter diesem Namen; gib ihn niemandem sonst.",
    replacePersonal: "Der alte Link gilt nicht mehr, auch nicht auf Papier.",
    replaceAll: "Alle ersetzen",
    replaceAllDetail:
      "Kein gedruckter oder verschickter persönlicher Link gilt mehr. Wer ein Gerät hat, spielt weiter.",
    hasDevice:
      "Dieser Spieler hat ein Gerät und kann es selbst wechseln. Ist es verloren, erstelle einen Link.",
    handOver: (name) =>
      `Wer ihn öffnet, spielt ab dem nächsten Spiel für ${name}. ${name} erfährt davon, und im Protokoll steht dein Name.`,
    whoHasOne: "Einen Link zum Drucken haben nur Spieler ohne Gerät.",
    changeDevice: "Gerät wechseln",
    ownHint:
      "Öffne den Link auf dem anderen Gerät; ab dem nächsten Spiel spielst du dort. Er gilt einmal, und nur du siehst ihn.",
    whosePhone:
      "Ist das dein eigenes Gerät, und spielst du selbst? Nur dann sollen die Ergebnisse für sein Profil und seine Wertungszahl zählen.",
    thisIsMe: "Ja, für mich zählen",
    handover: {
      offered:
        "Die Spielleitung hat einen Link erstellt, der deine Teilnahme auf ein anderes Gerät holt. Hast du nicht darum gebeten, sag es ihr.",
      done: "Deine Teilnahme ist auf ein anderes Gerät umgezogen. Warst du das nicht, sag es der Spielleitung.",
    },
    handoverInShort: {
      offered: "Die Spielleitung hat einen Link zu deinem Platz erstellt",
      done: "Deine Teilnahme ist auf einem anderen Gerät",
    },
  },
});
