export default {
  goes: "This goes, for good",
  account: "Your account, your profile and your seasons",
  nameAndChat: "Your name and all you have said at tables, in tournaments and in groups",
  ownSheets: (count: number) =>
    `All names on ${count === 1 ? "the score sheet" : `the ${count} score sheets`} that only you are known to use`,
  ownRooms: (count: number) =>
    `All names in your ${count === 1 ? "tournament that has" : `${count} tournaments that have`} not begun and that nobody else has joined`,
  access: "Your seats, and your way back to tables, sheets, tournaments and groups",
  stays: "This stays",
  results: "Games, points and amounts, without your name",
  sharedSheets: (count: number) =>
    `The others’ names on ${count === 1 ? "the score sheet" : `the ${count} score sheets`} that others use too`,
  sharedRooms: (count: number) =>
    `${count === 1 ? "The tournament" : `The ${count} tournaments`} that you direct, with the players’ names. Find another director first if play is to go on`,
  byOthers: "Your name where others wrote it and you cannot write",
  blocks: "Your blocks and your reports",
  sanctions: "A sanction against you, and an open report about you, until they end",
  whichName: "Which name on the shared sheets is yours? It goes too.",
};
