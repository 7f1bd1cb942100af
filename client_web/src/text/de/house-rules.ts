import type en from "../en/house-rules";

export default {
  title: "Regeln",
  presets: { tournament: "Turnier", pub: "Kneipe", old_pack: "Alte Regeln", own: "Meine" },
  houseRules: "Hausregeln",
  adjust: "Regeln anpassen",
  keep: "Als meine Regeln merken",
  kept: "In diesem Browser als „Meine“ gemerkt.",
  none: { all_pass: "Einpassen", after_bock: "Keine" },
  iskoAlone: "Die Internationale Skatordnung (ISkO), ohne Hausregeln.",
  iskoWith: "Die Internationale Skatordnung (ISkO), dazu diese Hausregeln:",
  needs: (rule, needed) => `„${rule}“ geht nur zusammen mit „${needed}“.`,
} satisfies typeof en;
