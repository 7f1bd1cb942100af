import type en from "../../en/group/group";

export default {
  group: "Gruppe",
  groups: "Gruppen",
  intro:
    "Für den Stammtisch oder den Verein: Jahrestabelle, Skatkasse und nächster Termin, ob ihr online spielt oder mit echten Karten.",
  name: "Name der Gruppe",
  nameExample: "Donnerstagsrunde",
  found: "Gruppe gründen",
  foundHint: "Danach lädst du die anderen per Link ein. Ein Konto braucht niemand.",
  usual: "Regeln und Einsatz",
  fromNow: "Das gilt ab dem nächsten Abend.",
  bring: "In eine Gruppe übernehmen",
  bringInto: (name) => `In „${name}“ übernehmen`,
  bringHints: {
    table: "Die Listen des Tisches und die offenen Beträge kommen in die Gruppe.",
    sheet:
      "Die Liste, ihre früheren Abende und die offenen Beträge kommen in die Gruppe. Dort beginnst du den nächsten Abend mit einem Tipp.",
    room: "Die Ergebnisse des Turniers kommen in die Gruppe.",
    season: "Die Turniere der Saison kommen in die Gruppe. Dort zählen auch andere Abende.",
  },
  seasons: "Deine Saisons",
  sections: "Seiten der Gruppe",
  overview: "Übersicht",
  table: "Tabelle",
  evenings: "Abende",
  money: "Kasse",
  members: "Mitglieder",
  toMoney: "Zur Kasse",
  latest: "Die letzten Abende",
  invited: (members) =>
    `Du bist in diese Gruppe eingeladen. Sie hat ${members === 1 ? "1 Mitglied" : `${members} Mitglieder`}.`,
  areYouListed: "Stehst du schon auf der Liste?",
  notListed: "Nein, ich bin neu",
  listedOrNamesake:
    "So heißt hier schon jemand. Bist du das, wähle den Namen aus der Liste. Sonst ergänze deinen, etwa um den Nachnamen.",
  join: "Beitreten",
  personalLink: (name) => `Dieser Link ist nur für ${name} und gilt einmal.`,
  iAm: (name) => `Ich bin ${name}`,
  memberAlready:
    "Schon Mitglied, aber mit neuem Handy? Dann bitte den Skatwart um deinen persönlichen Link.",
  settings: "Gruppe einstellen",
  weekly: "Jede Woche dieselben Karten",
  weeklyHint: "Alle spielen sie, wann sie wollen. Sie zählen weder für Tabelle noch Kasse.",
  callLink: "Link zu eurem Anruf",
  callLinkHint:
    "Telefon- oder Videokonferenz eurer Wahl. Mitglieder sehen ihn an den Tischen der Gruppe.",
  remove: "Gruppe löschen",
  removeHint:
    "Mitglieder, Tabellen und Kasse werden für alle endgültig gelöscht. Die einzelnen Listen bleiben.",
  period: "Jahr",
  allTime: "Alle Jahre",
  everyone: "Alle",
  day: "Tag",
  newer: "Neuere",
  older: "Ältere",
} satisfies typeof en;
