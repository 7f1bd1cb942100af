import type en from "../en/moderation";

export default {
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
} satisfies typeof en;
