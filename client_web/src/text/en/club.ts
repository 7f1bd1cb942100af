export default {
  details: "Club and categories",
  club: "Club",
  passNumber: "Pass number",
  passHint: "Not shown in public.",
  pass: (number: string) => `pass ${number}`,
  categories: "Categories",
  categoriesHint: "Each has its own ranking in the results.",
  ownCategory: "Another category",
  usual: { women: "Women", seniors: "Seniors", youth: "Youth" },
};
