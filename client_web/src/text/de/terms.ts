import type en from "../en/terms";

export default {
  stake: "Einsatz",
  noStake: "Ohne Einsatz",
  perPoint: (cents) => `${cents} ct pro Punkt`,
  target: "Der Bierlachs endet bei",
  minusPoints: (points) => `${points} Miese`,
  usualTarget: (points) => `${points}, wie üblich`,
  changed: "Die Regeln wurden geändert.",
  unseen: "Dieser Tisch hat eigene Regeln.",
  added: (rules) => `Neu: ${rules}.`,
  dropped: (rules) => `Entfällt: ${rules}.`,
  agree: "Einverstanden",
  fromNextGame: "Neue Regeln, Wertung und Einsatz gelten ab dem nächsten Spiel.",
  mustAgree: (names) =>
    `Warten auf ${names}. Ohne Zustimmung spielt keine Vertretung um diesen Einsatz.`,
  settleUp: "Frühere Serien als bezahlt abhaken",
  settleUpDetail: "Der Übertrag aus früheren Serien wird für alle gelöscht.",
} satisfies typeof en;
