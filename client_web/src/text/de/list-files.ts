import { MAX_COLUMNS, MAX_NAME, MAX_WORKBOOK_CELLS } from "../../generated/rules";
import type en from "../en/list-files";
import { MEGABYTES, UNPACKED_MEGABYTES } from "../en/list-files";

export default {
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
    bad_detail: "Das ist zu lang für Verein, Passnummer oder Kategorien. Lass die Spalte aus.",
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
} satisfies typeof en;
