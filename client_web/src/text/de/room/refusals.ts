import { CLUB_LIMITS } from "../../../generated/rules";
import type en from "../../en/room/refusals";
import { safeName } from "../../names";
import onSheets from "../sheet-refusals";

export default {
  ...onSheets,
  no_such_table:
    "Dieses Turnier gibt es nicht, oder der Link ist unvollständig oder wurde ersetzt.",
  room_refusal: ({ why, team }) =>
    ({
      not_director: "Das kann nur die Spielleitung.",
      not_invited: "Zum Anmelden brauchst du den Einladungslink.",
      not_entered: "Du bist bei diesem Turnier nicht angemeldet.",
      already_entered: "Du bist bei diesem Turnier schon angemeldet.",
      no_such_entrant: "Dieser Spieler ist nicht im Turnier.",
      no_such_list: "Diese Liste gibt es nicht.",
      no_such_game: "Dieses Spiel steht nicht auf der Liste.",
      not_your_list: "Auf diese Liste schreiben nur die Spieler des Tisches.",
      wrong_phase: "Das geht an diesem Punkt des Turniers nicht.",
      wrong_format: "Das geht bei dieser Turnierform nicht.",
      has_seat: "Dieser Spieler hat in dieser Serie schon einen Platz.",
      room_full: "Das Turnier ist voll.",
      team_full: `Die Mannschaft „${safeName(team ?? "")}“ ist schon vollzählig.`,
      log_full: "Deine Zeilen im Protokoll des Turniers sind aufgebraucht.",
      not_chief: "Das kann nur die Hauptleitung.",
      not_approved:
        "Der Betreiber des Servers hat diesen Veranstalter nicht für gewertete Turniere zugelassen.",
      link_used:
        "Dieser persönliche Link wurde schon benutzt. Einen neuen bekommst du auf dem Gerät, mit dem du spielst, oder von der Spielleitung.",
      too_many_changes: "Du hast das zu oft geändert. Bitte wende dich an die Spielleitung.",
      too_many_from_address:
        "Aus deinem Netz haben sich zu viele angemeldet. Bitte lass dich von der Spielleitung eintragen.",
      closed: "Der Betreiber des Servers hat dieses Turnier geschlossen.",
      too_many_categories: `Ein Spieler kann in ${CLUB_LIMITS.ownCategories} Kategorien sein, ein Turnier kann ${CLUB_LIMITS.categories} haben.`,
      seat_is_fixed: "Das ist ein fester Platz. Gib ihn zuerst frei.",
      seating_changed: "Die Sitzordnung hat sich gerade geändert. Bitte prüfe sie noch einmal.",
      one_try: "Du hattest deinen Versuch bei diesen Spielen schon.",
      round_unfinished: "Die Runde muss erst zu Ende gespielt werden.",
      sealed: "Dieser Tisch bleibt geschlossen, bis seine Karten überall gespielt sind.",
      quiet: "Im Turnier wird während eines Spiels nicht gechattet.",
    })[why],
  stale: "Jemand anderes hat die Liste gerade geändert. Bitte sieh sie noch einmal an.",
  setting_unfit: ({ setting }) =>
    ({
      rules: "Bockrunden gibt es nur in einem gewöhnlichen Online-Turnier.",
      prize_shares: "Die Preisanteile ergeben mehr als 100 Prozent.",
      series: "Begonnene Serien bleiben, und ein beendetes Turnier bekommt keine weiteren.",
      closes_at: "Der Spielschluss muss noch kommen, nach dem Beginn und binnen 13 Wochen.",
      start_at: "Der Beginn liegt in der Vergangenheit.",
      team_size: "Eine Mannschaft hat schon mehr Spieler.",
    })[setting] ?? "Das lässt sich nicht mehr ändern.",
  known_as: ({ name }) => `Zuletzt hast du als ${safeName(name)} gespielt. Wer spielt jetzt?`,
  field_unfit: ({ players }) =>
    players < 3
      ? "Es müssen mindestens drei Spieler da sein."
      : `Synchronskat braucht von jeder Tischgröße mindestens zwei; mit ${players} Spielern geht das nicht.`,
  totals_unfit: ({ check, column, expected }) =>
    ({
      columns: `Die Liste muss ${expected} Spieler haben.`,
      games: `Das sind zu viele gewonnene und verlorene Spiele: Die Liste hat nur ${expected}.`,
      points: "Diese Punkte passen nicht zu den gewonnenen und verlorenen Spielen.",
      total:
        expected !== null
          ? `Diese Zahlen ergeben insgesamt ${expected}.`
          : column !== null
            ? "Diese Summe passt nicht zu den Zahlen und den Verlustspielen der anderen."
            : "Die Summen passen nicht zur Zahl der verlorenen Spiele.",
    })[check],
} satisfies typeof en;
