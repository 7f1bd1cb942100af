import type en from "../../en/room/acts";

export default {
  announced: () => "Durchsage",
  settings_changed: () => "Die Einstellungen wurden geändert",
  director_joined: () => "Die Spielleitung hat Verstärkung bekommen",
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
  totals_typed: () => "Die Summen einer Papierliste wurden eingetragen",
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
  details_edited: ({ who }) => `Verein oder Kategorien von ${who} wurden geändert`,
  seat_fixed: ({ who, table }) =>
    `${who} hat ${table ? "einen festen Platz" : "keinen festen Platz mehr"}`,
  seats_swapped: ({ who, other }) => `${who} und ${other} tauschen die Plätze`,
  drawn_again: () => "Es wurde neu gesetzt",
  closed: () => "Der Betreiber hat das Turnier geschlossen",
} satisfies typeof en;
