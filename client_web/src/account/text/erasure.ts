import { translated } from "../../text/translated";

export const erasureText = translated({
  en: {
    goes: "This goes, for good",
    account: "Your account, your profile and your seasons",
    nameAndChat: "Your name and all you have said at tables and in tournaments",
    ownSheets: (count: number) =>
      `All names on ${count === 1 ? "the score sheet" : `the ${count} score sheets`} that only you are known to use`,
    ownRooms: (count: number) =>
      `All names in your ${count === 1 ? "tournament that has" : `${count} tournaments that have`} not begun and that nobody else has joined`,
    access: "Your seats, and your way back to tables, sheets and tournaments",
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
  },
  de: {
    goes: "Das wird endgültig gelöscht",
    account: "Dein Konto, dein Profil und deine Saisons",
    nameAndChat: "Dein Name und alles, was du an Tischen und in Turnieren gesagt hast",
    ownSheets: (count) =>
      `Alle Namen auf ${count === 1 ? "der Liste" : `den ${count} Listen`}, die soweit bekannt nur du nutzt`,
    ownRooms: (count) =>
      `Alle Namen in ${count === 1 ? "deinem Turnier, das noch nicht begonnen hat und dem" : `deinen ${count} Turnieren, die noch nicht begonnen haben und denen`} niemand sonst beigetreten ist`,
    access: "Deine Plätze und dein Zugang zu Tischen, Listen und Turnieren",
    stays: "Das bleibt",
    results: "Spiele, Punkte und Beträge, ohne deinen Namen",
    sharedSheets: (count) =>
      `Die Namen der anderen auf ${count === 1 ? "der Liste" : `den ${count} Listen`}, die auch andere nutzen`,
    sharedRooms: (count) =>
      `${count === 1 ? "Das Turnier, das" : `Die ${count} Turniere, die`} du leitest, mit den Namen der Spieler. Hol vorher jemanden in die Spielleitung, wenn es weitergehen soll`,
    byOthers: "Dein Name, wo andere ihn eingetragen haben und du nicht schreiben darfst",
    blocks: "Deine Blockierungen und deine Meldungen",
    sanctions: "Eine Sperre gegen dich und eine offene Meldung über dich, bis sie enden",
    whichName: "Welcher Name auf den geteilten Listen ist deiner? Er wird mit gelöscht.",
  },
});
