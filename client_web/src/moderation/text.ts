import type { Barred } from "../generated/protocol";
import { translated } from "../text/translated";

export const moderationRefusals = {
  en: {
    no_such_subject: "That is no longer there.",
    barred: ({ because }: Barred) =>
      ({
        banned: "The operator has banned you from this server.",
        silenced: "The operator has silenced you, so you cannot write.",
        new_at_address:
          "Someone on your network is banned or silenced, so newcomers there are held back for some days. You can play with a link and use the phrases.",
        name_forbidden: "The operator does not allow this name. Please choose another.",
        name_reserved: "This name could be taken for the operator’s. Please choose another.",
        is_operator: "An operator cannot be banned or silenced.",
      })[because],
  },
  de: {
    no_such_subject: "Das gibt es nicht mehr.",
    barred: ({ because }: Barred) =>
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
  },
};

export const moderationText = translated({
  en: {
    operator: "Operator",
    reportOrBlock: "Report or block",
    reportWho: (who: string) => `Report or block ${who}`,
    about: "What is it about?",
    wholeTable: "The whole table",
    wholeRoom: "The tournament’s name or announcements",
    note: "What happened? (optional)",
    reportHint: "The operator sees the names and the latest messages, but no cards.",
    report: "Report",
    reported: "Thank you. The operator has your report.",
    block: (who: string) => `Block ${who}`,
    blockHint:
      "You no longer see their chat, and quick match keeps you apart. You can undo it in the settings.",
    blocked: (who: string) => `${who} is blocked.`,
    blockedPeople: "Blocked people",
    unblock: "Unblock",
    unblockWho: (who: string) => `Unblock ${who}`,
    unnamed: "Without a name",
    banned: "The operator has banned you from this server.",
    silenced: "The operator has silenced you. You can play on, but not write.",
    renamed: (name: string) => `The operator has changed your name to ${name}.`,
    fromOperator: "From the operator",
    until: (time: string) => `This lasts until ${time}.`,
    reason: "Reason:",
    understood: "Understood",
  },
  de: {
    operator: "Betreiber",
    reportOrBlock: "Melden oder blockieren",
    reportWho: (who) => `${who} melden oder blockieren`,
    about: "Worum geht es?",
    wholeTable: "Der ganze Tisch",
    wholeRoom: "Name oder Durchsagen des Turniers",
    note: "Was ist passiert? (freiwillig)",
    reportHint: "Der Betreiber sieht die Namen und die letzten Nachrichten, aber keine Karten.",
    report: "Melden",
    reported: "Danke. Der Betreiber hat deine Meldung.",
    block: (who) => `${who} blockieren`,
    blockHint:
      "Du siehst den Chat dieser Person nicht mehr, und das schnelle Spiel hält euch getrennt. In den Einstellungen kannst du das aufheben.",
    blocked: (who) => `${who} ist blockiert.`,
    blockedPeople: "Blockierte Personen",
    unblock: "Aufheben",
    unblockWho: (who) => `Blockierung von ${who} aufheben`,
    unnamed: "Ohne Namen",
    banned: "Der Betreiber hat dich auf diesem Server gesperrt.",
    silenced: "Der Betreiber hat dir das Schreiben gesperrt. Du kannst weiterspielen.",
    renamed: (name) => `Der Betreiber hat deinen Namen in ${name} geändert.`,
    fromOperator: "Vom Betreiber",
    until: (time) => `Das gilt bis ${time}.`,
    reason: "Grund:",
    understood: "Verstanden",
  },
});
