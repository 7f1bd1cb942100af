import type { BadEntry, BadList, SheetFull } from "../generated/protocol";
import { MAX_NAME, MAX_UPLOAD_BYTES } from "../generated/rules";
import type { Reason } from "../net/server";
import { explain } from "./refusals";
import { translated } from "./translated";

const MEGABYTES = MAX_UPLOAD_BYTES / 2 ** 20;

const text = translated<{
  entry: Record<BadEntry["problem"], string>;
  list: Record<BadList["problem"], string>;
  full: Record<SheetFull["of"], (most: number) => string>;
  place(row: number, column: string, cell: string): string;
  nullBelowBid(value: number, bid: number): string;
  others: Partial<Record<Reason["type"], string>>;
}>({
  en: {
    entry: {
      matadors: "This game cannot have those matadors.",
      cards: "A card was chosen twice.",
      outcome: "Please say how the game ended.",
      points: "These card points do not add up, or do not fit the outcome.",
      last_trick: "Please say who took the last trick.",
      rule_off: "That needs a house rule which is off on this sheet.",
      scores: "In a game only the declarer scores. For several scores, tick Ramsch.",
      sits_out: "That player sits this deal out. Is the dealer right?",
      player: "That player is not at the table.",
      line: "That line is no longer there.",
    },
    list: {
      not_text: "This is not a CSV file. In your spreadsheet, save the list as CSV.",
      too_large: `The file is larger than ${MEGABYTES} MB.`,
      no_names: "No row names three or more players. The list needs one above its scores.",
      bad_name: `A name may have ${MAX_NAME} characters.`,
      same_heading: "Two columns have this heading.",
      too_many_players: "That is one player too many for a table.",
      no_heading: "This column has no heading.",
      not_a_score: "Expected whole game points, such as 96 or −44, or 0 for passed in.",
      several_scores:
        "A second score in one row. Write “ramsch” in a column “kind”, or label a row of sums “total”.",
      totals_or_game: "A game or the total? Label the row “total”, or clear its zeros.",
      unknown_dealer: "That is not exactly one of the players at the table.",
      unknown_kind: "Expected “game”, “ramsch”, “passed” or nothing.",
      bad_seats: "Expected three to five players’ numbers, such as 1 2 4.",
      sits_out: "This player sits the deal out. Name the right dealer in a column “dealer”.",
    },
    full: {
      lines: (most) => `A sheet holds ${most} lines. Please go on with a new one.`,
      edits: (most) => `A sheet takes ${most} changes. Please go on with a new one.`,
      players: (most) => `A sheet has room for ${most} players.`,
    },
    place: (row, column, cell) => `Row ${row}, column ${column}, “${cell}”:`,
    nullBelowBid: (value, bid) =>
      `This null is worth ${value}, but the bid was ${bid}. It counts as a lost suit game or grand (ISkO 3.6.2).`,
    others: {
      no_such_table: "This score sheet does not exist, or the link is incomplete.",
      stale: "Someone has just changed the sheet. Please check it, and save again if need be.",
      illegal_bid: "No game has this value under these rules, so it cannot be bid.",
      illegal_contract: "There is no such game under these rules.",
    },
  },
  de: {
    entry: {
      matadors: "Diese Spitzen kann das Spiel nicht haben.",
      cards: "Eine Karte ist doppelt gewählt.",
      outcome: "Bitte gib an, wie das Spiel ausging.",
      points: "Diese Augen gehen nicht auf oder passen nicht zum Ausgang.",
      last_trick: "Bitte gib an, wer den letzten Stich bekam.",
      rule_off: "Dafür braucht es eine Hausregel, die auf dieser Liste nicht gilt.",
      scores: "Im Spiel punktet nur der Alleinspieler. Für mehrere Werte wähle Ramsch.",
      sits_out: "Dieser Spieler setzt gerade aus. Stimmt der Geber?",
      player: "Dieser Spieler sitzt nicht am Tisch.",
      line: "Diese Zeile gibt es nicht mehr.",
    },
    list: {
      not_text: "Das ist keine CSV-Datei. Speichere die Liste in deiner Tabelle als CSV.",
      too_large: `Die Datei ist größer als ${MEGABYTES} MB.`,
      no_names: "Über den Punkten fehlt eine Zeile mit mindestens drei Namen.",
      bad_name: `Ein Name darf ${MAX_NAME} Zeichen haben.`,
      same_heading: "Zwei Spalten tragen diese Überschrift.",
      too_many_players: "Das ist ein Spieler zu viel für einen Tisch.",
      no_heading: "Diese Spalte hat keine Überschrift.",
      not_a_score: "Erwartet sind ganze Spielpunkte wie 96 oder −44, oder 0 für eingepasst.",
      several_scores:
        "Ein zweiter Wert in der Zeile. Schreibe „Ramsch“ in eine Spalte „Art“ oder „Summe“ vor eine Summenzeile.",
      totals_or_game: "Spiel oder Summe? Schreibe „Summe“ dazu oder lösche die Nullen.",
      unknown_dealer: "Das ist nicht eindeutig einer der Spieler am Tisch.",
      unknown_kind: "Erwartet ist „Spiel“, „Ramsch“, „eingepasst“ oder nichts.",
      bad_seats: "Erwartet sind die Nummern von drei bis fünf Spielern, etwa 1 2 4.",
      sits_out: "Dieser Spieler setzt hier aus. Nenne den Geber in einer Spalte „Geber“.",
    },
    full: {
      lines: (most) => `Eine Liste fasst ${most} Zeilen. Bitte beginne eine neue.`,
      edits: (most) => `Eine Liste verträgt ${most} Änderungen. Bitte beginne eine neue.`,
      players: (most) => `Eine Liste hat Platz für ${most} Spieler.`,
    },
    place: (row, column, cell) => `Zeile ${row}, Spalte ${column}, „${cell}“:`,
    nullBelowBid: (value, bid) =>
      `Dieser Null zählt ${value}, gereizt waren ${bid}. Er gilt als verlorenes Farb- oder Grandspiel (ISkO 3.6.2).`,
    others: {
      no_such_table: "Diese Liste gibt es nicht, oder der Link ist unvollständig.",
      stale:
        "Jemand hat die Liste eben geändert. Bitte prüfe sie und speichere nötigenfalls erneut.",
      illegal_bid: "Diesen Reizwert gibt es nach diesen Regeln nicht.",
      illegal_contract: "Dieses Spiel gibt es nach diesen Regeln nicht.",
    },
  },
});

/** As a spreadsheet shows it: "3 (C)". */
function columnName(column: number): string {
  return column <= 26 ? `${column} (${String.fromCharCode(64 + column)})` : `${column}`;
}

export function explainOnSheet(reason: Reason): string {
  switch (reason.type) {
    case "bad_entry":
      return text.entry[reason.problem];
    case "sheet_full":
      return text.full[reason.of](reason.most);
    case "null_below_bid":
      return text.nullBelowBid(reason.value, reason.bid);
    case "bad_list": {
      const { row, column = 0, cell = "", problem } = reason;
      return `${row ? text.place(row, columnName(column), cell) : ""} ${text.list[problem]}`.trim();
    }
    default:
      return text.others[reason.type] ?? explain(reason);
  }
}
