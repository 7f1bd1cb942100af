// What a table plays by, and for.
import type { Options } from "../generated/protocol";
import { BIERLACHS_TARGETS } from "../generated/rules";
import { language } from "../state/settings";
import { listText } from "./list";
import { translated } from "./translated";

export const termsText = translated({
  en: {
    stake: "Stake",
    noStake: "No stake",
    perPoint: (cents: string) => `${cents} ct a point`,
    target: "The Bierlachs ends at",
    minusPoints: (points: number) => `${points} minus points`,
    usualTarget: (points: string) => `${points}, as usual`,
    changed: "The rules have changed.",
    unseen: "This table has terms of its own.",
    added: (rules: string) => `New: ${rules}.`,
    dropped: (rules: string) => `No longer: ${rules}.`,
    agree: "Agree",
    fromNextGame: "New rules, scoring or stake hold from the next game.",
    mustAgree: (names: string) =>
      `Waiting for ${names}. No stand-in plays for a stake that its player has not agreed to.`,
    settleUp: "Mark earlier series as paid",
    settleUpDetail: "The balances carried over from earlier series are cleared for everyone.",
  },
  de: {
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
  },
});
const text = termsText;

export function stakeInWords(stake: number | null): string {
  return stake === null ? text.noStake : text.perPoint(stake.toLocaleString(language.value));
}

export function scoringInWords({ scoring, target, seats }: Options): string {
  const name = listText.scorings[scoring];
  if (scoring !== "bierlachs") return name;
  return `${name} (${text.minusPoints(target ?? BIERLACHS_TARGETS[seats])})`;
}
