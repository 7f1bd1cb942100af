import type en from "../en/erasure";

export default {
  goes: "Das wird endgültig gelöscht",
  account: "Dein Konto, dein Profil und deine Saisons",
  nameAndChat: "Dein Name und alles, was du an Tischen, in Turnieren und in Gruppen gesagt hast",
  ownSheets: (count) =>
    `Alle Namen auf ${count === 1 ? "der Liste" : `den ${count} Listen`}, die soweit bekannt nur du nutzt`,
  ownRooms: (count) =>
    `Alle Namen in ${count === 1 ? "deinem Turnier, das noch nicht begonnen hat und dem" : `deinen ${count} Turnieren, die noch nicht begonnen haben und denen`} niemand sonst beigetreten ist`,
  access: "Deine Plätze und dein Zugang zu Tischen, Listen, Turnieren und Gruppen",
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
} satisfies typeof en;
