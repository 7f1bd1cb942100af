import type en from "../en/fairness";

export default {
  outcomes: {
    verified: "Fair gemischt: von diesem Browser geprüft",
    watched: "Mischen geprüft; du hast nicht mitgemischt",
    entropy_missing: "Mischen geprüft, aber dein Zufallswert fehlt darin",
    joined_later: "Mischen nicht prüfbar: Du kamst später dazu",
    mismatch: "Diese Karten passen nicht zur Zusage des Servers",
  },
  method:
    "Vor jedem Geben legt sich der Server auf einen geheimen Startwert fest. Dann steuern die Browser der Spieler eigenen Zufall bei, und aus beidem ergibt sich die Kartenfolge. Nach dem Spiel wird der Startwert offengelegt, und dein Browser mischt mit seinen eigenen Kopien nach.",
  limit: "So kann niemand die Karten aussuchen. Wer den Server betreibt, könnte sie aber einsehen.",
  commitment: "Zusage, wie vor dem Geben gesehen",
  seed: "Startwert des Servers",
  entropy: "Zufallswerte nach Plätzen",
  own: "Dein Zufallswert",
} satisfies typeof en;
