import { language } from "../state/settings";
import { translated } from "./translated";

export const listText = translated({
  en: {
    title: "Scores",

    number: "No.",
    game: "Game",
    value: "Value",
    matadors: (count: number): string => (count > 0 ? `w\u00a0${count}` : `w/o\u00a0${-count}`),
    passedIn: "passed in",
    gamePoints: "Game points",
    wonLost: "Won : lost",
    gameBonus: (bonus: number) => `±${bonus} a game`,
    lossBonus: "Others’ losses",
    total: "Total",
    rank: "Place",
    standIn: "A stand-in played",
    chart: "Totals after each game",
    standings: "Standings",
    whole: "Show the whole list",
    scoring: "Scoring",
    scorings: {
      "seeger-fabian": "Seeger-Fabian",
      "seeger-fabian-2001": "Seeger-Fabian 2001",
      plain: "Game points only",
      bierlachs: "Bierlachs",
    },
    settlement: "Who pays whom",
    pays: (payer: string, payee: string) => `${payer} pays ${payee}`,
    allSquare: "Nobody owes anything.",
    carried: (balances: string) => `Included from earlier evenings: ${balances}`,
    print: "Print",
    export: "Save as CSV",
  },
  de: {
    title: "Liste",

    number: "Nr.",
    game: "Spiel",
    value: "Wert",
    matadors: (count) => (count > 0 ? `m.\u00a0${count}` : `o.\u00a0${-count}`),
    passedIn: "eingepasst",
    gamePoints: "Spielpunkte",
    wonLost: "Gew. : verl.",
    gameBonus: (bonus) => `±${bonus} je Spiel`,
    lossBonus: "Verl. Gegnerspiele",
    total: "Gesamt",
    rank: "Platz",
    standIn: "Eine Vertretung hat gespielt",
    chart: "Gesamtstand nach jedem Spiel",
    standings: "Stand",
    whole: "Ganze Liste zeigen",
    scoring: "Wertung",
    scorings: {
      "seeger-fabian": "Seeger-Fabian",
      "seeger-fabian-2001": "Seeger-Fabian 2001",
      plain: "Nur Spielpunkte",
      bierlachs: "Bierlachs",
    },
    settlement: "Wer zahlt an wen",
    pays: (payer, payee) => `${payer} zahlt an ${payee}`,
    allSquare: "Niemand schuldet etwas.",
    carried: (balances) => `Enthalten aus früheren Abenden: ${balances}`,
    print: "Drucken",
    export: "Als CSV",
  },
});

/** Without a currency sign: the stake is in hundredths of whatever the table plays for. */
export function money(cents: number, signDisplay: "auto" | "exceptZero" = "auto"): string {
  const figures = (cents / 100).toLocaleString(language.value, {
    minimumFractionDigits: 2,
    signDisplay,
  });
  return figures.replace("-", "−");
}
