import type { ChatLine } from "../generated/protocol";
import { translated } from "./translated";

export type Phrase = NonNullable<ChatLine["phrase"]>;

export const phrases = translated<Record<Phrase, string>>({
  en: {
    hello: "Hello!",
    good_cards: "Good cards!",
    well_played: "Well played!",
    thanks: "Thanks!",
    sorry: "Sorry!",
    one_moment: "One moment",
    goodbye: "Goodbye!",
  },
  de: {
    hello: "Hallo!",
    good_cards: "Gut Blatt!",
    well_played: "Gut gespielt!",
    thanks: "Danke!",
    sorry: "Tut mir leid!",
    one_moment: "Moment, bitte",
    goodbye: "Tschüss!",
  },
});

export const chatText = translated({
  en: {
    title: "Chat",
    unread: (count: number) => `${count} unread`,
    messages: "Messages",
    message: "Message",
    send: "Send",
    empty: "No messages yet.",
    muted: "The chat is muted.",
    muteAll: "Mute chat",
    mute: (who: string) => `Mute ${who}`,
    unmute: (who: string) => `Unmute ${who}`,
    aside: "spectators only",
    quiet: "In a tournament, players can write only between games.",
    asideHint: "During a game, only other spectators read what you write.",
  },
  de: {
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
  },
});

export function wordsOf({ phrase, text }: ChatLine): string {
  return phrase ? phrases[phrase] : text;
}
