import type { ActLine, RoomSettings } from "../../generated/protocol";
import { rulesText } from "../../text/house-rules";
import { money } from "../../text/list";
import { translated } from "../../text/translated";
import { points } from "./figures";
import { dotted, roomText, shortName } from "./room";
import { setupText } from "./setup";

interface Facts {
  who: string;
  other: string;
  points: number;
  count: number;
}

const sentences = translated<Record<ActLine["kind"], (facts: Facts) => string>>({
  en: {
    announced: () => "Announcement",
    settings_changed: () => "The settings were changed",
    director_joined: () => "A director joined",
    paused: () => "Play was paused",
    resumed: () => "Play was resumed",
    series_started: () => "The series began",
    start_missed: () => "The series could not start with this many players",
    time_called: () => "Time was called",
    admitted: ({ who }) => `${who} was admitted`,
    replaced: ({ who, other }) => `${other} replaces ${who}`,
    removed: ({ who }) => `${who} was removed`,
    retired: ({ who }) => `${who} withdrew`,
    edited: ({ who }) => `The name or team of ${who} was changed`,
    changed_device: ({ who }) => `${who} moved to another device`,
    penalised: ({ who, points }) =>
      points < 0 ? `${who} gets ${-points} points back` : `${who} loses ${points} points`,
    corrected: () => "A game was corrected",
    struck: () => "A game was struck",
    restored: () => "A game counts again",
    abandoned: () => "A table was abandoned",
    totals_typed: () => "Totals were typed in from paper",
    confirmed: () => "A list was accepted",
    took_entry: ({ who }) => `A device took the entry of ${who}`,
    handed_over: ({ who }) => `${who} was moved to another device by a director’s link`,
    personal_link_replaced: ({ who }) =>
      who ? `A new personal link was made for ${who}` : "All personal links were replaced",
    invitation_replaced: () => "The invitation was replaced",
    directors_link_replaced: () => "The directors’ link was replaced",
    director_dismissed: () => "A director was dismissed",
    cleared: ({ count }) =>
      count === 1 ? "1 entry was cleared away" : `${count} entries were cleared away`,
    rating_withdrawn: () => "From here on, the tournament does not count for the rating",
    access_restored: () => "The operator made a new directors’ link",
    closed: () => "The operator closed the tournament",
  },
  de: {
    announced: () => "Durchsage",
    settings_changed: () => "Die Einstellungen wurden geändert",
    director_joined: () => "Die Spielleitung wurde verstärkt",
    paused: () => "Das Turnier wurde angehalten",
    resumed: () => "Es wird weitergespielt",
    series_started: () => "Die Serie hat begonnen",
    start_missed: () => "Die Serie konnte mit dieser Spielerzahl nicht beginnen",
    time_called: () => "Die letzte Runde wurde angesagt",
    admitted: ({ who }) => `${who} wurde zugelassen`,
    replaced: ({ who, other }) => `${other} ersetzt ${who}`,
    removed: ({ who }) => `${who} wurde aus dem Turnier genommen`,
    retired: ({ who }) => `${who} hat sich abgemeldet`,
    edited: ({ who }) => `Name oder Mannschaft von ${who} wurde geändert`,
    changed_device: ({ who }) => `${who} hat das Gerät gewechselt`,
    penalised: ({ who, points }) =>
      points < 0 ? `${who} erhält ${-points} Punkte zurück` : `${points} Punkte Abzug für ${who}`,
    corrected: () => "Ein Spiel wurde berichtigt",
    struck: () => "Ein Spiel wurde gestrichen",
    restored: () => "Ein Spiel zählt wieder",
    abandoned: () => "Ein Tisch wurde abgebrochen",
    totals_typed: () => "Summen wurden vom Papier übernommen",
    confirmed: () => "Eine Liste wurde abgenommen",
    took_entry: ({ who }) => `Ein Gerät hat die Teilnahme von ${who} übernommen`,
    handed_over: ({ who }) =>
      `${who} wurde mit einem Link der Spielleitung auf ein anderes Gerät geholt`,
    personal_link_replaced: ({ who }) =>
      who
        ? `Für ${who} wurde ein neuer persönlicher Link erstellt`
        : "Alle persönlichen Links wurden ersetzt",
    invitation_replaced: () => "Die Einladung wurde ersetzt",
    directors_link_replaced: () => "Der Link der Spielleitung wurde ersetzt",
    director_dismissed: () => "Ein Mitglied der Spielleitung wurde abberufen",
    cleared: ({ count }) =>
      `${count} ${count === 1 ? "Anmeldung wurde" : "Anmeldungen wurden"} entfernt`,
    rating_withdrawn: () => "Ab hier zählt das Turnier nicht für die Wertungszahl",
    access_restored: () => "Der Betreiber hat einen neuen Link für die Spielleitung erstellt",
    closed: () => "Der Betreiber hat das Turnier geschlossen",
  },
});

export const logText = translated({
  en: {
    hint: "Whatever a director does to the terms, the seating or the results is noted here, for all to see.",
    repriced: "fees corrected for all series",
  },
  de: {
    hint: "Was die Spielleitung an Ausschreibung, Besetzung oder Ergebnissen ändert, steht hier für alle sichtbar.",
    repriced: "Beträge für alle Serien berichtigt",
  },
});

export function actInWords({ kind, entrant, other, points, count }: ActLine): string {
  const [who = "", second = ""] = [entrant, other].map((named) => (named ? shortName(named) : ""));
  return sentences[kind]({ who, other: second, points: points ?? 0, count: count ?? 0 });
}

function labelOf(setting: string): string {
  const labels: Record<keyof RoomSettings | "name", string> = {
    name: setupText.name,
    format: setupText.format,
    start_at: setupText.start,
    series: setupText.series,
    rounds: setupText.rounds,
    time_limit: setupText.timeLimit,
    clock: setupText.clock,
    time_bank: setupText.timeBank,
    grace: setupText.grace,
    break_time: setupText.breakTime,
    rules: rulesText.houseRules,
    seating: setupText.seating,
    team_size: setupText.teams,
    check_in: setupText.checkIn,
    rated: setupText.rated,
    entry_fee: setupText.entryFee,
    lost_game_fees: setupText.lostGameFees,
    prize_shares: setupText.prizeShares,
    pot: setupText.pot,
  };
  return labels[setting as keyof typeof labels];
}

export function detailsOfAct({ series, table, game, before, after, settings }: ActLine): string {
  const show = settings.length > 0 ? money : points;
  const scores = (all: number[]) => all.map((figure) => show(figure)).join(" / ");
  return dotted(
    settings.map(labelOf).join(", "),
    series !== null && (settings.length > 0 ? logText.repriced : roomText.series(series)),
    table !== null && roomText.table(table),
    game !== null && roomText.game(game),
    before.length + after.length > 0 && `${scores(before)} → ${scores(after)}`,
  );
}
