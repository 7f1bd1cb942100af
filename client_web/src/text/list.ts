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
  },
});
