import { translated } from "./translated";

export const fairnessText = translated({
  en: {
    outcomes: {
      verified: "Fair deal: checked by this browser",
      watched: "Deal checked; you added no randomness to it",
      entropy_missing: "Deal checked, but your randomness is not in it",
      joined_later: "Could not check this deal: you joined later",
      mismatch: "This deal does not match what the server promised",
    },
    method:
      "Before each deal the server commits to a secret seed. Then the players’ browsers add their own randomness, and the shuffle follows from both. After the game the seed is revealed, and your browser repeats the shuffle from its own copies.",
    limit: "So nobody can choose the cards. Whoever runs the server could still look at them.",
    commitment: "Commitment, as seen before the deal",
    seed: "The server’s seed",
    entropy: "Randomness by seat",
    own: "Your randomness",
  },
  de: {
    outcomes: {
      verified: "Fair gemischt: von diesem Browser geprüft",
      watched: "Mischen geprüft; du hast nicht mitgemischt",
      entropy_missing: "Mischen geprüft, aber dein Zufallswert fehlt darin",
      joined_later: "Mischen nicht prüfbar: Du kamst später dazu",
      mismatch: "Diese Karten passen nicht zur Zusage des Servers",
    },
    method:
      "Vor jedem Geben legt sich der Server auf einen geheimen Startwert fest. Dann steuern die Browser der Spieler eigenen Zufall bei, und aus beidem ergibt sich die Kartenfolge. Nach dem Spiel wird der Startwert offengelegt, und dein Browser mischt mit seinen eigenen Kopien nach.",
    limit:
      "So kann niemand die Karten aussuchen. Wer den Server betreibt, könnte sie aber einsehen.",
    commitment: "Zusage, wie vor dem Geben gesehen",
    seed: "Startwert des Servers",
    entropy: "Zufallswerte nach Plätzen",
    own: "Dein Zufallswert",
  },
});
