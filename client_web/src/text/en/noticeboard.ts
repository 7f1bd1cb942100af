export default {
  title: "Something to play for",
  daily: "Deals of the day",
  dailyHint: "The same 12 deals for everyone, against two computers",
  entrants: (count: number) => `${count} entered`,
  starts: (time: string) => `starts ${time}`,
  until: (time: string) => `open until ${time}`,
  play: "Play",
  online: (count: number) => (count > 1 ? `${count} people are online.` : "Only you are online."),
  atTables: (names: string) => `At public tables: ${names}`,
};
