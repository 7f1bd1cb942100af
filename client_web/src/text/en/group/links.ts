export default {
  call: (host: string) => `Join the call (${host})`,
  toGroup: "To the group",
  intoGroup: "Keep it in a group",
  paidInGroup: "Settle up in the group's ledger",
  askAMember: "A group keeps this list's money. Its members see what is still open.",
  ledgerIsGone: "This list's group has been deleted. Payments entered there are missing here.",
};
