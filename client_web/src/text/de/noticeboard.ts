import type en from "../en/noticeboard";

export default {
  title: "Zum Mitspielen",
  daily: "Spiele des Tages",
  dailyHint: "Dieselben 12 Spiele für alle, gegen zwei Computer",
  entrants: (count) => `${count} angemeldet`,
  starts: (time) => `Beginn ${time}`,
  until: (time) => `offen bis ${time}`,
  play: "Spielen",
  online: (count) => (count > 1 ? `${count} Leute sind online.` : "Nur du bist online."),
  atTables: (names) => `An öffentlichen Tischen: ${names}`,
} satisfies typeof en;
