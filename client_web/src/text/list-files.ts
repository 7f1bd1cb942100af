import type { Alternative, BadList, ListAnswers, ListUnclear } from "../generated/protocol";
import {
  MAX_COLUMNS,
  MAX_NAME,
  MAX_UPLOAD_BYTES,
  MAX_WORKBOOK_BYTES,
  MAX_WORKBOOK_CELLS,
} from "../generated/rules";
import { translated } from "./translated";

const MEGABYTES = MAX_UPLOAD_BYTES / 2 ** 20;
const UNPACKED_MEGABYTES = MAX_WORKBOOK_BYTES / 1e6;

export const listFileText = translated<{
  title: string;
  hint: string;
  chooseFile: string;
  guessed(rows: string): string;
  place(row: number, column: string, cell: string): string;
  problems: Record<BadList["problem"], string>;
  questionTitle: string;
  questions: Record<ListUnclear["doubt"], (instead: string) => string>;
  readings: Record<NonNullable<ListAnswers["reading"]>, string>;
  answers: Record<"same" | "different" | "reckoning" | "game" | "goOn", string>;
  players(count: number): string;
  moreToSettle: string;
}>({
  en: {
    title: "Read a list from a file",
    hint: "CSV, Excel or LibreOffice, with a row for each deal: game points, running totals or the declarer’s name. The rules and stake chosen here hold, unless the file has its own.",
    chooseFile: "Choose a file",
    guessed: (rows) =>
      `By rotation the scorer would have sat out in row ${rows} of the file, so the deal was moved on. Please check the dealers.`,
    place: (row, column, cell) => `Row ${row}, column ${column}, “${cell}”:`,
    problems: {
      not_text: "This is neither text nor a workbook. Please save the list as CSV, xlsx or ods.",
      damaged: "This file cannot be opened. It may be damaged, have a password, or be no workbook.",
      too_large: `The file is larger than ${MEGABYTES} MB.`,
      too_large_unpacked: `A workbook may unpack to ${UNPACKED_MEGABYTES} MB and span ${MAX_WORKBOOK_CELLS.toLocaleString("en")} cells. Please save the list alone, or as CSV.`,
      too_many_rows: "This file has far more rows than a tournament has players.",
      too_many_columns: `A list may have ${MAX_COLUMNS} columns.`,
      which_columns: "Please say which columns hold names.",
      no_names: "No row names three or more players. The list needs one above its scores.",
      no_scores: "No column holds the games’ points. Please head it “Points”.",
      only_totals: "This is a table of results. A list has a row for each deal.",
      too_few_players:
        "Fewer than three players are named. Add a column “Dealer”, or an empty column for each player.",
      bad_name: `A name may have ${MAX_NAME} characters.`,
      same_heading: "Two columns have this heading.",
      too_many_players:
        "That is one player too many for a table. If a column is no player’s, head it “Notes”.",
      no_heading: "This column has no heading.",
      not_a_score: "Expected whole game points, such as 96 or −44, or 0 for passed in.",
      several_scores:
        "A second score in one row. Write “Ramsch” in a column “Kind”, label a row of sums “Total”, or head a column that is no player’s “Notes”.",
      no_declarer: "Whose game was this? The name is missing.",
      unknown_dealer: "That is not exactly one of the players at the table.",
      unknown_kind: "Expected “game”, “ramsch”, “passed” or nothing.",
      unknown_status: "Expected “won” or “lost”.",
      bad_seats: "Expected three to five players’ numbers, such as 1 2 4.",
      sits_out: "This player sits the deal out. Name the right dealer in a column “Dealer”.",
      needs_dealer: "This way of scoring must know who sat out. Please add a column “Dealer”.",
      several_tables:
        "Another table, with other players. Please save each table’s games as a file or worksheet of its own.",
      bad_setting:
        "This is not as Vorhand wrote it. Amounts must add up to 0, and three to five have a seat.",
    },
    questionTitle: "How is the list meant?",
    questions: {
      worksheet: () => "Several worksheets hold a list. Which one do you want?",
      reading: () => "From here on, it is not clear what the numbers are.",
      player: () => "A player who had no game, or a column for something else?",
      same_player: (instead) => `Is that ${instead}?`,
      last_game: () => "Another game, or part of the reckoning?",
      no_losses: () =>
        "No game is lost. Colours are not read: give each loss its minus sign, or go on.",
      stated_total: (instead) => `The games give ${instead}. Correct the file, or go on.`,
      stated_value: (instead) =>
        `The players’ columns give ${instead}. Correct the file, or go on.`,
    },
    readings: {
      "game-points": "Each game’s points",
      "running-totals": "Running totals",
      "losses-doubled": "Values; double the losses",
      "with-bonuses": "Points with the ±50 in them",
      "running-with-bonuses": "Totals with the ±50 in them",
      bierlachs: "Bierlachs, game by game",
      "running-bierlachs": "Bierlachs, added up",
    },
    answers: {
      same: "The same player",
      different: "Another player",
      reckoning: "Part of the reckoning",
      game: "A game",
      goOn: "Go on with these totals",
    },
    players: (count) => `${count} players`,
    moreToSettle: "Something else is still open then.",
  },
  de: {
    title: "Liste aus einer Datei lesen",
    hint: "CSV, Excel oder LibreOffice, mit einer Zeile je Spiel: Spielpunkte, fortlaufend angeschrieben oder mit dem Namen des Alleinspielers. Regeln und Einsatz gelten wie hier gewählt, wenn die Datei keine eigenen nennt.",
    chooseFile: "Datei wählen",
    guessed: (rows) =>
      `In Zeile ${rows} der Datei hätte der Spieler reihum ausgesetzt, daher wurde der Geber weitergerückt. Bitte prüfe die Geber.`,
    place: (row, column, cell) => `Zeile ${row}, Spalte ${column}, „${cell}“:`,
    problems: {
      not_text: "Das ist weder Text noch eine Tabelle. Speichere die Liste als CSV, xlsx oder ods.",
      damaged:
        "Die Datei lässt sich nicht öffnen. Vielleicht ist sie beschädigt, hat ein Passwort oder ist keine Tabelle.",
      too_large: `Die Datei ist größer als ${MEGABYTES} MB.`,
      too_large_unpacked: `Eine Tabelle darf entpackt ${UNPACKED_MEGABYTES} MB und ${MAX_WORKBOOK_CELLS.toLocaleString("de")} Zellen haben. Speichere die Liste allein oder als CSV.`,
      too_many_rows: "Die Datei hat weit mehr Zeilen, als ein Turnier Spieler fasst.",
      too_many_columns: `Eine Liste darf ${MAX_COLUMNS} Spalten haben.`,
      which_columns: "Bitte gib an, in welchen Spalten Namen stehen.",
      no_names: "Über den Punkten fehlt eine Zeile mit mindestens drei Namen.",
      no_scores: "Die Spalte mit den Spielpunkten fehlt. Überschreibe sie mit „Punkte“.",
      only_totals: "Das ist eine Ergebnistabelle. Eine Spielliste hat eine Zeile je Spiel.",
      too_few_players:
        "Es sind weniger als drei Spieler genannt. Ergänze eine Spalte „Geber“ oder eine leere Spalte je Spieler.",
      bad_name: `Ein Name darf ${MAX_NAME} Zeichen haben.`,
      same_heading: "Zwei Spalten tragen diese Überschrift.",
      too_many_players:
        "Das ist ein Spieler zu viel für einen Tisch. Gehört eine Spalte keinem Spieler, überschreibe sie mit „Bemerkung“.",
      no_heading: "Diese Spalte hat keine Überschrift.",
      not_a_score: "Erwartet sind ganze Spielpunkte wie 96 oder −44, oder 0 für eingepasst.",
      several_scores:
        "Ein zweiter Wert in der Zeile. Schreibe „Ramsch“ in eine Spalte „Art“, „Summe“ vor eine Summenzeile oder „Bemerkung“ über eine Spalte, die keinem Spieler gehört.",
      no_declarer: "Wessen Spiel war das? Der Name fehlt.",
      unknown_dealer: "Das ist nicht eindeutig einer der Spieler am Tisch.",
      unknown_kind: "Erwartet ist „Spiel“, „Ramsch“, „eingepasst“ oder nichts.",
      unknown_status: "Erwartet ist „gewonnen“ oder „verloren“.",
      bad_seats: "Erwartet sind die Nummern von drei bis fünf Spielern, etwa 1 2 4.",
      sits_out: "Dieser Spieler setzt hier aus. Nenne den Geber in einer Spalte „Geber“.",
      needs_dealer: "Für diese Wertung zählt, wer ausgesetzt hat. Ergänze eine Spalte „Geber“.",
      several_tables:
        "Ein anderer Tisch mit anderen Spielern. Speichere jeden Tisch als eigene Datei oder eigenes Blatt.",
      bad_setting:
        "So hat Vorhand das nicht geschrieben. Beträge müssen zusammen 0 ergeben, und drei bis fünf haben einen Platz.",
    },
    questionTitle: "Wie ist die Liste gemeint?",
    questions: {
      worksheet: () => "Auf mehreren Blättern steht eine Liste. Welche soll es sein?",
      reading: () => "Ab hier ist nicht eindeutig, wie angeschrieben wurde.",
      player: () => "Ein Spieler ohne eigenes Spiel oder eine Spalte für etwas anderes?",
      same_player: (instead) => `Ist damit ${instead} gemeint?`,
      last_game: () => "Noch ein Spiel oder schon die Abrechnung?",
      no_losses: () =>
        "Kein Spiel ist verloren. Farben werden nicht gelesen: Gib jedem Verlust sein Minus oder mach so weiter.",
      stated_total: (instead) =>
        `Die Spiele ergeben ${instead}. Berichtige die Datei oder mach so weiter.`,
      stated_value: (instead) =>
        `Die Spalten der Spieler ergeben ${instead}. Berichtige die Datei oder mach so weiter.`,
    },
    readings: {
      "game-points": "Jedes Spiel einzeln",
      "running-totals": "Fortlaufend addiert",
      "losses-doubled": "Spielwerte; verlorene verdoppeln",
      "with-bonuses": "Einzeln, samt ±50",
      "running-with-bonuses": "Fortlaufend, samt ±50",
      bierlachs: "Bierlachs, jedes Spiel einzeln",
      "running-bierlachs": "Bierlachs, fortlaufend",
    },
    answers: {
      same: "Derselbe Spieler",
      different: "Ein anderer Spieler",
      reckoning: "Schon die Abrechnung",
      game: "Noch ein Spiel",
      goOn: "Mit diesem Stand weiter",
    },
    players: (count) => `${count} Spieler`,
    moreToSettle: "Danach ist noch etwas anderes zu klären.",
  },
});

/** As a spreadsheet shows it: "3 (C)". */
export function columnName(column: number): string {
  return column <= 26 ? `${column} (${String.fromCharCode(64 + column)})` : `${column}`;
}

function at({ row, column = 0, cell = "" }: BadList | ListUnclear, sentence: string): string {
  return row ? `${listFileText.place(row, columnName(column), cell)} ${sentence}` : sentence;
}

export function problemOf(bad: BadList): string {
  return at(bad, listFileText.problems[bad.problem]);
}

export function questionOf(unclear: ListUnclear): string {
  return at(unclear, listFileText.questions[unclear.doubt](unclear.instead));
}

/** What choosing this one of the alternatives means. */
export function answerIn({ doubt, row, alternatives }: ListUnclear, index: number): string {
  const { answers, title } = alternatives[index] as Alternative;
  const { answers: words, readings, players } = listFileText;
  return {
    worksheet: title,
    reading: readings[answers.reading ?? "game-points"],
    player: players(answers.players?.length ?? 0),
    same_player: words[answers.similar_names ?? "same"],
    last_game: (answers.last_row ?? 0) < row ? words.reckoning : words.game,
    no_losses: words.goOn,
    stated_total: words.goOn,
    stated_value: words.goOn,
  }[doubt];
}
