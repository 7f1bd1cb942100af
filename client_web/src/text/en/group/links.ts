export default {
  call: (host: string) => `Join the call (${host})`,
  toGroup: "To the group",
  intoGroup: "Keep it in a group",
  paidInGroup: "Settle up in the group's ledger",
};
