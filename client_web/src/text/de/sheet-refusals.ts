import type en from "../en/sheet-refusals";
import { problemOf, questionOf } from "../list-files";

export default {
  bad_entry: ({ problem }) =>
    ({
      matadors: "Diese Zahl an Spitzen gibt es bei diesem Spiel nicht.",
      cards: "Eine Karte ist doppelt gewählt.",
      outcome: "Bitte gib an, wie das Spiel ausging.",
      points: "Diese Augen gehen nicht auf oder passen nicht zum Ausgang.",
      last_trick: "Bitte gib an, wer den letzten Stich bekam.",
      rule_off: "Dafür braucht es eine Hausregel, die auf dieser Liste nicht gilt.",
      scores: "Angeschrieben wird nur dem Alleinspieler. Für mehrere Werte wähle Ramsch.",
      sits_out: "Dieser Spieler setzt gerade aus. Stimmt der Geber?",
      player: "Dieser Spieler sitzt nicht am Tisch.",
      line: "Diese Zeile gibt es nicht mehr.",
    })[problem],
  sheet_full: ({ of, most }) =>
    ({
      lines: `Eine Liste fasst ${most} Zeilen. Bitte beginne eine neue.`,
      players: `Eine Liste hat Platz für ${most} Spieler.`,
    })[of],
  bad_list: problemOf,
  list_unclear: questionOf,
  null_below_bid: ({ value, bid }) =>
    `Dieser Null zählt ${value}, gereizt waren ${bid}. Er gilt als verlorenes Farb- oder Grandspiel (ISkO 3.6.2).`,
  no_such_table: "Diese Liste gibt es nicht, oder der Link ist unvollständig oder wurde ersetzt.",
  stale: "Jemand hat die Liste eben geändert. Sieh bitte nach, ob dein Eintrag noch fehlt.",
  illegal_bid: "Diesen Reizwert gibt es nach diesen Regeln nicht.",
  illegal_contract: "Dieses Spiel gibt es nach diesen Regeln nicht.",
} satisfies typeof en;
