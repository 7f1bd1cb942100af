import type { FieldUnfit, RoomRefusal, SettingUnfit, TotalsUnfit } from "../../generated/protocol";
import type { Reason } from "../../net/server";
import { notify } from "../../state/notice";
import { tidy } from "../../text/names";
import { explainOnSheet } from "../../text/sheet-refusals";
import { translated } from "../../text/translated";

const text = translated({
  en: {
    room_refusal: ({ why, team }: RoomRefusal) =>
      ({
        not_director: "Only a director can do that.",
        not_invited: "You need the invitation link to enter.",
        not_entered: "You are not entered in this tournament.",
        already_entered: "You are already entered in this tournament.",
        no_such_entrant: "This player is not in the tournament.",
        no_such_list: "This list does not exist.",
        no_such_game: "This game is not on the list.",
        not_your_list: "Only this table’s players can write on its list.",
        wrong_phase: "That is not possible at this point of the tournament.",
        wrong_format: "That is not possible in this kind of tournament.",
        has_seat: "This player already has a seat in this series.",
        room_full: "The tournament is full.",
        team_full: `The team “${tidy(team ?? "")}” is full.`,
        log_full: "You have used up your lines in the tournament’s log.",
        not_chief: "Only the chief director can do that.",
        not_approved:
          "The server’s operator has not approved this organiser for rated tournaments.",
        link_used:
          "This personal link has been used. Get a new one on the device that you play on, or from the director.",
        too_many_changes: "You have changed this too often. Please ask the director.",
        too_many_from_address:
          "Too many have entered from your network. Please ask the director to enter you.",
        closed: "The server’s operator has closed this tournament.",
        round_unfinished: "The round has to be played to its end first.",
        sealed: "This table stays closed until its deals have been played everywhere.",
        quiet: "In a tournament, players cannot chat during a game.",
      })[why],
    stale: "Someone else has just changed this list. Please check it again.",
    setting_unfit: ({ setting }: SettingUnfit) =>
      ({
        rules: "Bock rounds are possible only in an ordinary online tournament.",
        prize_shares: "The prize shares come to more than 100 percent.",
        series: "Series that have begun stay, and a finished tournament gets no more.",
        start_at: "The start time has already passed.",
        team_size: "A team already has more players than that.",
      })[setting] ?? "This can no longer be changed.",
    field_unfit: ({ players }: FieldUnfit) =>
      players < 3
        ? "At least three players must be here."
        : `Duplicate needs two or more tables of each size, which ${players} players do not make.`,
    totals_unfit: ({ check, column, expected }: TotalsUnfit) =>
      ({
        columns: `The list must have ${expected} players.`,
        games: `Wins and losses come to more than the ${expected} games of this list.`,
        points: "These points cannot come from these wins and losses.",
        total:
          expected !== null
            ? `These figures make a total of ${expected}.`
            : column !== null
              ? "This total cannot come from these figures and the others’ lost games."
              : "The totals do not fit the number of lost games.",
      })[check],
  },
  de: {
    room_refusal: ({ why, team }: RoomRefusal) =>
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
        team_full: `Die Mannschaft „${tidy(team ?? "")}“ ist schon vollzählig.`,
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
        round_unfinished: "Die Runde muss erst zu Ende gespielt werden.",
        sealed: "Dieser Tisch bleibt geschlossen, bis seine Karten überall gespielt sind.",
        quiet: "Im Turnier wird während eines Spiels nicht geschrieben.",
      })[why],
    stale: "Jemand anderes hat die Liste gerade geändert. Bitte sieh sie noch einmal an.",
    setting_unfit: ({ setting }: SettingUnfit) =>
      ({
        rules: "Bockrunden gibt es nur in einem gewöhnlichen Online-Turnier.",
        prize_shares: "Die Preisanteile ergeben mehr als 100 Prozent.",
        series: "Begonnene Serien bleiben, und ein beendetes Turnier bekommt keine weiteren.",
        start_at: "Der Beginn liegt in der Vergangenheit.",
        team_size: "Eine Mannschaft hat schon mehr Spieler.",
      })[setting] ?? "Das lässt sich nicht mehr ändern.",
    field_unfit: ({ players }: FieldUnfit) =>
      players < 3
        ? "Es müssen mindestens drei Spieler da sein."
        : `Synchronskat braucht von jeder Tischgröße mindestens zwei; mit ${players} Spielern geht das nicht.`,
    totals_unfit: ({ check, column, expected }: TotalsUnfit) =>
      ({
        columns: `Die Liste muss ${expected} Spieler haben.`,
        games: `Gewonnene und verlorene Spiele sind mehr als die ${expected} dieser Liste.`,
        points: "Diese Punkte passen nicht zu den gewonnenen und verlorenen Spielen.",
        total:
          expected !== null
            ? `Diese Zahlen ergeben insgesamt ${expected}.`
            : column !== null
              ? "Diese Summe passt nicht zu den Zahlen und den Verlustspielen der anderen."
              : "Die Summen passen nicht zur Zahl der verlorenen Spiele.",
      })[check],
  },
});

export function explain(reason: Reason): string {
  const known = text[reason.type as keyof typeof text] as string | ((reason: Reason) => string);
  return typeof known === "function" ? known(reason) : (known ?? explainOnSheet(reason));
}

export function report(reason: Reason): void {
  notify(explain(reason));
}
