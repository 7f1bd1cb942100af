import { moderationRefusals } from "../moderation/text";
import type { Reason } from "../net/server";
import { accountRefusals } from "./account-refusals";
import { cardName, gameName, jacksName } from "./cards";
import { ruleName, rulesText } from "./house-rules";
import { translated } from "./translated";

/** Only score sheets and tournament rooms meet these. A table never does. */
type Elsewhere =
  | "bad_entry"
  | "sheet_full"
  | "bad_list"
  | "list_unclear"
  | "room_refusal"
  | "setting_unfit"
  | "field_unfit"
  | "totals_unfit";
type Explanations = {
  [R in Reason as Exclude<R["type"], Elsewhere>]: string | ((reason: R) => string);
};

function ruleNeeds({ rule, needs }: { rule: string; needs: string }): string {
  return rulesText.needs(ruleName(rule), ruleName(needs));
}

const text = translated<Explanations>({
  en: {
    ...accountRefusals.en,
    ...moderationRefusals.en,
    malformed: "The server could not read that. Please reload the page.",
    wrong_version: "The server has been updated. Please reload the page.",
    out_of_order: "The connection is not ready yet. Please try again.",
    no_such_game: "This game is not over yet, or cannot be shown yet.",
    record_unfit: ({ detail }) => `This record cannot be read: ${detail}.`,
    no_such_table: "This table does not exist, or the link is incomplete.",
    over_limit: ({ limit }) =>
      ({
        messages: "That was too fast. Please wait a moment.",
        sockets: "Too many connections from your address. Please close other tabs.",
        tables: "Too many tables have been opened. Please try again later.",
        guesses: "Too many wrong links. Please try again later.",
        chat: "Please wait a moment before you write again.",
        players: "This table’s list has no room for more players.",
        analyses: "The computer has much to think about. Please try again shortly.",
        keys: "No further link can be made. Please pass on one that you have.",
        reports: "There are many reports from you or your network. Please try again later.",
        blocks: "Your list of blocked people is full. Please unblock someone in the settings.",
        sanctions: "Too many people have sanctions. Please lift some.",
        looks: "You can ask again in the next game.",
        repeats: "That was too much back and forth. You can play on as usual.",
        storage: "Too much has been saved from your address. Please try again in a few minutes.",
      })[limit],
    not_allowed: ({ because }) =>
      ({
        operator_only: "Only the operator can do that.",
        link_used_up: "This link has been used or has expired. Please get a new one.",
        members_only: "This server is for members only. Please log in.",
        no_public_tables: "This server has no public tables.",
        no_free_chat: "On this server, only the ready-made phrases can be sent.",
        no_stakes: "Nobody plays for money on this server. Please remove the stake in the options.",
        no_sign_ups: "On this server, an account takes an invitation from the operator.",
        table_closed: "The operator has closed this table.",
        part_of_a_room: "This table belongs to a tournament, and ends with it.",
        too_many_invitations: "There are too many invitations. Withdraw them, or let some expire.",
      })[because],
    unavailable: "The server cannot save just now. Please try again shortly.",
    no_expert: "On this server, computers play as beginners, without hints or analysis.",
    table_broken: "This table has stopped because of a fault on the server.",
    stale: "The table has moved on, so that move was not made.",
    not_your_turn: "It is not your turn.",
    not_offered: "That is not possible right now.",
    illegal_bid: ({ lowest }) =>
      lowest === null ? "No higher bid exists." : `The next possible bid is ${lowest}.`,
    illegal_contract: "That game cannot be declared now.",
    null_below_bid: ({ value, bid }) =>
      `This null is worth ${value}, but you bid ${bid}. Declare a suit or grand; you can then concede.`,
    wrong_discards: ({ needed }) => `Exactly ${needed} cards must be discarded.`,
    card_not_held: ({ card }) => `You do not hold the ${cardName(card)}.`,
    must_follow: ({ suit }) =>
      `${suit === "trumps" ? "Trumps" : gameName(suit)} were led, and you must follow suit.`,
    rule_needs: ruleNeeds,
    spitze_needs: ({ card }) => `A Spitze needs the ${cardName(card)} in your hand.`,
    jack_pushed: () => `No ${jacksName()} may be laid away.`,
    wrong_seat: "That is not possible for this seat.",
    too_soon: ({ seconds }) => `Please wait another ${seconds} s.`,
    wrong_key: "This seat link has been used or replaced.",
    options_conflict: ({ option }) =>
      option === "seats"
        ? "Seats can change only between rounds, and only empty ones can go."
        : "More rounds than that have already begun.",
  },
  de: {
    ...accountRefusals.de,
    ...moderationRefusals.de,
    malformed: "Der Server hat das nicht verstanden. Bitte lade die Seite neu.",
    wrong_version: "Der Server wurde aktualisiert. Bitte lade die Seite neu.",
    out_of_order: "Die Verbindung steht noch nicht. Bitte versuche es noch einmal.",
    no_such_game: "Dieses Spiel ist noch nicht zu Ende oder noch nicht freigegeben.",
    record_unfit: ({ fault, move, text }) =>
      (text ? `Zug ${move}, „${text}“: ` : "") +
      {
        notation:
          "Das ist keine Aufzeichnung im ISS-Format. Jede Zeile muss ein ganzes Spiel enthalten.",
        deal: "Der erste Zug muss die Verteilung sein, mit jeder der 32 Karten genau einmal.",
        turn: "Dieser Spieler ist nicht an der Reihe.",
        bid: "Dieser Wert kann hier nicht gereizt werden.",
        declaration: "So kann hier nicht gedrückt oder angesagt werden.",
        card: "Der Spieler hat diese Karte nicht.",
        suit: "Der Spieler hätte bedienen müssen.",
        move: "Das ist an dieser Stelle nicht möglich.",
        unfinished: "Die Aufzeichnung endet, bevor das Spiel vorbei ist.",
      }[fault],
    no_such_table: "Diesen Tisch gibt es nicht, oder der Link ist unvollständig.",
    over_limit: ({ limit }) =>
      ({
        messages: "Das war zu schnell. Bitte warte einen Moment.",
        sockets: "Zu viele Verbindungen von deiner Adresse. Bitte schließe andere Tabs.",
        tables: "Es wurden zu viele Tische eröffnet. Bitte versuche es später.",
        guesses: "Zu viele falsche Links. Bitte versuche es später.",
        chat: "Bitte warte kurz, bevor du wieder schreibst.",
        players: "Auf der Liste dieses Tisches ist kein Platz für weitere Spieler.",
        analyses: "Der Computer hat gerade viel zu rechnen. Bitte versuche es gleich wieder.",
        keys: "Weitere Links sind nicht möglich. Bitte gib einen vorhandenen weiter.",
        reports: "Von dir oder aus deinem Netz gibt es viele Meldungen. Bitte versuche es später.",
        blocks: "Deine Liste ist voll. Bitte hebe in den Einstellungen eine Blockierung auf.",
        sanctions: "Es gelten zu viele Maßnahmen. Bitte hebe einige auf.",
        looks: "Du kannst im nächsten Spiel wieder fragen.",
        repeats: "Das war zu viel Hin und Her. Weiterspielen kannst du wie gewohnt.",
        storage:
          "Von deiner Adresse wurde zu viel gespeichert. Bitte versuche es in ein paar Minuten.",
      })[limit],
    not_allowed: ({ because }) =>
      ({
        operator_only: "Das kann nur der Betreiber.",
        link_used_up: "Dieser Link ist benutzt oder abgelaufen. Bitte besorge dir einen neuen.",
        members_only: "Dieser Server ist nur für Mitglieder. Bitte melde dich an.",
        no_public_tables: "Auf diesem Server gibt es keine öffentlichen Tische.",
        no_free_chat: "Auf diesem Server lassen sich nur die vorgegebenen Sätze senden.",
        no_stakes: "Hier wird nicht um Geld gespielt. Bitte streiche den Einsatz in den Optionen.",
        no_sign_ups: "Auf diesem Server gibt es ein Konto nur mit einer Einladung des Betreibers.",
        table_closed: "Der Betreiber hat diesen Tisch geschlossen.",
        part_of_a_room: "Dieser Tisch gehört zu einem Turnier und endet mit ihm.",
        too_many_invitations: "Es gibt zu viele Einladungen. Ziehe sie zurück oder warte ab.",
      })[because],
    unavailable: "Der Server kann gerade nicht speichern. Bitte versuche es gleich noch einmal.",
    no_expert: "Auf diesem Server spielen Computer als Anfänger, ohne Tipps und Analyse.",
    table_broken: "Dieser Tisch wurde wegen eines Serverfehlers angehalten.",
    stale: "Am Tisch ging es inzwischen weiter; der Zug wurde nicht ausgeführt.",
    not_your_turn: "Du bist nicht dran.",
    not_offered: "Das geht gerade nicht.",
    illegal_bid: ({ lowest }) =>
      lowest === null ? "Höher geht es nicht." : `Der nächste Reizwert ist ${lowest}.`,
    illegal_contract: "Dieses Spiel kannst du jetzt nicht ansagen.",
    null_below_bid: ({ value, bid }) =>
      `Dieser Null zählt ${value}, gereizt sind ${bid}. Sage Farbe oder Grand an; danach kannst du aufgeben.`,
    wrong_discards: ({ needed }) => `Es müssen genau ${needed} Karten gedrückt werden.`,
    card_not_held: ({ card }) => `${cardName(card)} hast du nicht auf der Hand.`,
    must_follow: ({ suit }) =>
      `${suit === "trumps" ? "Trumpf" : gameName(suit)} ist ausgespielt, du musst bedienen.`,
    rule_needs: ruleNeeds,
    spitze_needs: ({ card }) => `Für die Spitze brauchst du ${cardName(card)} auf der Hand.`,
    jack_pushed: () => `${jacksName()} dürfen nicht geschoben werden.`,
    wrong_seat: "Das geht bei diesem Platz nicht.",
    too_soon: ({ seconds }) => `Bitte warte noch ${seconds} s.`,
    wrong_key: "Dieser Platz-Link wurde schon benutzt oder ersetzt.",
    options_conflict: ({ option }) =>
      option === "seats"
        ? "Die Zahl der Plätze ändert sich nur zwischen Runden, und nur freie können wegfallen."
        : "Es wurden schon mehr Runden begonnen.",
  },
});

export function explain(reason: Reason): string {
  const known = text[reason.type as keyof Explanations] ?? text.not_offered;
  const explanation = known as string | ((reason: Reason) => string);
  return typeof explanation === "string" ? explanation : explanation(reason);
}
