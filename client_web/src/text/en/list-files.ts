import type { BadList, ListAnswers, ListUnclear } from "../../generated/protocol";
import {
  MAX_COLUMNS,
  MAX_NAME,
  MAX_UPLOAD_BYTES,
  MAX_WORKBOOK_BYTES,
  MAX_WORKBOOK_CELLS,
} from "../../generated/rules";

export const MEGABYTES = MAX_UPLOAD_BYTES / 2 ** 20;
export const UNPACKED_MEGABYTES = MAX_WORKBOOK_BYTES / 1e6;

const text: {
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
} = {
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
    bad_detail: "That is too long for a club, a pass number or categories. Leave the column out.",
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
    stated_value: (instead) => `The players’ columns give ${instead}. Correct the file, or go on.`,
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
};

export default text;
