import type en from "../en/ramsch";

export default {
  lost: (names, count) => `${names} ${count > 1 ? "verlieren" : "verliert"} den Ramsch`,
  durchmarsch: (who) => `${who} macht alle Stiche: Durchmarsch`,
  level: "Ramsch: Alle liegen gleich, niemand verliert",
  points: (list) => `Augen in den Stichen: ${list}.`,
  skatToLoser: (points) => `Der Skat bringt dem Verlierer ${points} dazu.`,
  skatTo: (who, points) => `Der Skat mit ${points} Augen ging mit dem letzten Stich an ${who}.`,
  charged: "Augen",
  firstLead: "Die Karten beim ersten Ausspiel",
  passedOn: "Weitergegeben",
  unseen: "Ungesehen geschoben",
} satisfies typeof en;
