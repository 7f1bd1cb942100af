import type en from "../../en/room/links";

export default {
  make: "Link erstellen",
  replace: "Diesen Link ersetzen",
  replaceInvitation:
    "Der alte Link und sein QR-Code gelten nicht mehr. Wer angemeldet ist, bleibt es.",
  replaceDirectors: "Der alte Link gilt nicht mehr. Wer schon leitet, bleibt in der Spielleitung.",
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
} satisfies typeof en;
