export default {
  title: "Rules",
  presets: { tournament: "Tournament", pub: "Pub", old_pack: "Old pack", own: "Mine" },
  houseRules: "House rules",
  adjust: "Adjust the rules",
  keep: "Keep as my rules",
  kept: "Kept in this browser as “Mine”.",
  none: { all_pass: "Deal again", after_bock: "None" },
  iskoAlone: "The International Skat Order (ISkO), without house rules.",
  iskoWith: "The International Skat Order (ISkO), with these house rules:",
  needs: (rule: string, needed: string) => `“${rule}” works only together with “${needed}”.`,
};
