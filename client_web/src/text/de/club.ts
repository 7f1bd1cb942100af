import type en from "../en/club";

export default {
  details: "Verein und Kategorien",
  club: "Verein",
  passNumber: "Passnummer",
  passHint: "Wird nicht öffentlich gezeigt.",
  pass: (number) => `Pass ${number}`,
  categories: "Kategorien",
  categoriesHint: "Jede hat in den Ergebnissen ihre eigene Rangliste.",
  ownCategory: "Weitere Kategorie",
  usual: { women: "Damen", seniors: "Senioren", youth: "Jugend" },
} satisfies typeof en;
