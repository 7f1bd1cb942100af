export default {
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
};
