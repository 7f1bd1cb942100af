import type en from "../en/names";

export default {
  computer: "Computer",
  player: "Spieler",
  spectator: "Zuschauer",
} satisfies typeof en;
