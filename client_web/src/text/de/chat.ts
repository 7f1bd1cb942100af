import type en from "../en/chat";

export default {
  title: "Chat",
  unread: (count) => `${count} ungelesen`,
  messages: "Nachrichten",
  message: "Nachricht",
  send: "Senden",
  empty: "Noch keine Nachrichten.",
  muted: "Der Chat ist stummgeschaltet.",
  muteAll: "Chat stummschalten",
  mute: (who) => `${who} stummschalten`,
  unmute: (who) => `${who} wieder anzeigen`,
  aside: "nur für Zuschauer",
  quiet: "Im Turnier schreiben Spieler nur zwischen den Spielen.",
  asideHint: "Während eines Spiels lesen nur andere Zuschauer mit.",
} satisfies typeof en;
