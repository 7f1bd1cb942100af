import type en from "../../en/group/date";

export default {
  title: "Nächster Termin",
  none: "Noch kein Termin",
  set: "Termin ansetzen",
  change: "Termin ändern",
  changeHint: "Bei neuer Zeit werden alle neu gefragt.",
  remove: "Termin absagen",
  removeHint: "Der Termin und alle Zusagen entfallen.",
  when: "Wann",
  weekLater: "Eine Woche später",
  repeats: "Wiederholung",
  once: "Keine",
  weekly: "Jede Woche",
  fortnightly: "Alle zwei Wochen",
  monthly: (week, weekday) =>
    `Jeden ${["1.", "2.", "3.", "4.", "letzten"][week]} ${weekday} im Monat`,
  where: "Wo",
  question: "Bist du dabei?",
  answers: { yes: "Ja", maybe: "Vielleicht", no: "Nein" },
  who: { yes: "Dabei", maybe: "Vielleicht", no: "Abgesagt" },
  own: {
    yes: "du bist dabei",
    maybe: "du kommst vielleicht",
    no: "du hast abgesagt",
    open: "bist du dabei?",
  },
  forOthers: "Für andere antworten",
  calendar: "In meinen Kalender",
} satisfies typeof en;
