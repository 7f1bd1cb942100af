import type { BadEntry, SheetFull } from "../generated/protocol";
import type { Reason } from "../net/server";
import { problemOf, questionOf } from "./list-files";
import { explain } from "./refusals";
import { translated } from "./translated";

const text = translated<{
  entry: Record<BadEntry["problem"], string>;
  full: Record<SheetFull["of"], (most: number) => string>;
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
    full: {
      lines: (most) => `A sheet holds ${most} lines. Please go on with a new one.`,
      edits: (most) => `A sheet takes ${most} changes. Please go on with a new one.`,
      players: (most) => `A sheet has room for ${most} players.`,
    },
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
    full: {
      lines: (most) => `Eine Liste fasst ${most} Zeilen. Bitte beginne eine neue.`,
      edits: (most) => `Eine Liste verträgt ${most} Änderungen. Bitte beginne eine neue.`,
      players: (most) => `Eine Liste hat Platz für ${most} Spieler.`,
    },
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

export function explainOnSheet(reason: Reason): string {
  switch (reason.type) {
    case "bad_entry":
      return text.entry[reason.problem];
    case "sheet_full":
      return text.full[reason.of](reason.most);
    case "null_below_bid":
      return text.nullBelowBid(reason.value, reason.bid);
    case "bad_list":
      return problemOf(reason);
    case "list_unclear":
      return questionOf(reason);
    default:
      return text.others[reason.type] ?? explain(reason);
  }
}
