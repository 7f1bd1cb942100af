import { cardName, gameName, jacksName } from "../cards";
import type en from "../en/refusals";
import { minutes, ruleNeeds } from "../en/refusals";

export default {
  signed_out: "Du wurdest abgemeldet.",
  too_many_tries: ({ seconds }) => `Zu viele Versuche. Bitte warte ${minutes(seconds)}.`,
  account_refused: ({ problem }) =>
    ({
      bad_user_name:
        "Ein Benutzername hat 3 bis 40 Buchstaben, Ziffern, Leerzeichen oder . @ + ' - _",
      weak_password: "Das Passwort ist zu leicht zu erraten. Nimm mindestens 10 gemischte Zeichen.",
      user_name_taken: "Dieser Benutzername ist vergeben.",
      wrong_login: "Benutzername oder Passwort stimmt nicht.",
      wrong_password: "Das ist nicht dein Passwort.",
      wrong_code: "Benutzername oder Notfallcode stimmt nicht.",
      has_account: "Du hast ein Konto. Bitte erledige das auf dessen Seite.",
      no_account: "Bitte melde dich zuerst an.",
      no_such_profile: "Dieses Profil gibt es nicht, oder es ist nicht öffentlich.",
      no_such_season: "Diese Saison gibt es nicht, oder der Link ist unvollständig.",
      not_your_season: "Nur wer diese Saison angelegt hat, kann sie ändern.",
      no_such_tournament: "Du kannst nur Turniere hinzufügen, die du leitest.",
      too_many_seasons: "Du hast zu viele Saisons. Bitte lösche eine alte.",
    })[problem],
  no_such_subject: "Das gibt es nicht mehr.",
  barred: ({ because }) =>
    ({
      banned: "Der Betreiber hat dich auf diesem Server gesperrt.",
      silenced: "Der Betreiber hat dir das Schreiben gesperrt.",
      new_at_address:
        "Jemand in deinem Netz ist gesperrt, darum sind Neue dort für einige Tage eingeschränkt. Du kannst mit einem Link spielen und die fertigen Sätze nutzen.",
      name_forbidden: "Der Betreiber erlaubt diesen Namen nicht. Bitte wähle einen anderen.",
      name_reserved:
        "Diesen Namen könnte man für den des Betreibers halten. Bitte wähle einen anderen.",
      is_operator: "Ein Betreiber kann nicht gesperrt werden.",
    })[because],
  malformed: "Der Server hat das nicht verstanden. Bitte lade die Seite neu.",
  wrong_version: "Der Server wurde aktualisiert. Bitte lade die Seite neu.",
  out_of_order: "Die Verbindung steht noch nicht. Bitte versuche es noch einmal.",
  no_such_exercise: "Diese Aufgabe gibt es nicht mehr.",
  no_such_game: "Dieses Spiel ist noch nicht zu Ende oder noch nicht freigegeben.",
  no_such_table: "Diesen Tisch gibt es nicht, oder der Link ist unvollständig.",
  over_limit: ({ limit }) =>
    ({
      messages: "Das war zu schnell. Bitte warte einen Moment.",
      sockets: "Zu viele Verbindungen von deiner Adresse. Bitte schließe andere Tabs.",
      tables: "Es wurden zu viele Tische eröffnet. Bitte versuche es später.",
      guesses: "Zu viele falsche Links. Bitte versuche es später.",
      chat: "Bitte warte kurz, bevor du wieder schreibst.",
      players:
        "Die Liste dieses Tisches ist voll. Ihre letzten Plätze gibt es nur mit Einladung und wenn der Gastgeber am Tisch ist.",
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
      people_only: "Ein Programm nimmt nur auf Einladung Platz.",
      no_public_tables: "Auf diesem Server gibt es keine öffentlichen Tische.",
      no_free_chat: "Auf diesem Server lassen sich nur die vorgegebenen Sätze senden.",
      no_stakes: "Hier wird nicht um Geld gespielt. Bitte streiche den Einsatz in den Tischregeln.",
      no_sign_ups: "Auf diesem Server gibt es ein Konto nur mit einer Einladung des Betreibers.",
      table_closed: "Der Betreiber hat diesen Tisch geschlossen.",
      paid_in_group_ledger: "Abgerechnet wird in der Gruppe.",
      part_of_a_room: "Dieser Tisch gehört zu einem Turnier und endet mit ihm.",
      too_many_invitations: "Es gibt zu viele Einladungen. Ziehe sie zurück oder warte ab.",
    })[because],
  unavailable: "Der Server kann gerade nicht speichern. Bitte versuche es gleich noch einmal.",
  no_expert: "Auf diesem Server spielen Computer als Anfänger, ohne Tipps und Analyse.",
  table_broken: "Dieser Tisch wurde wegen eines Serverfehlers angehalten.",
  stale: "Am Tisch ging es inzwischen weiter; das kam zu spät und gilt nicht.",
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
} satisfies typeof en;
