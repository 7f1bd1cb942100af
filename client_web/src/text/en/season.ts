export default {
  edit: "Edit",
  remove: "Delete season",
  removeHint: "Its link stops working. The tournaments stay.",
  name: "Name of the season",
  method: "What counts",
  methods: { total: "Total", average: "Average", best: "Best results" },
  counts: { average: "Tournaments needed for a rank", best: "How many count" },
  rules: {
    total: () => "All points, added up.",
    average: (count: number) =>
      `Average per tournament${count > 1 ? `; ranked from ${count} tournaments` : ""}.`,
    best: (count: number) =>
      count === 1 ? "The best result counts." : `The best ${count} results count.`,
  },
  noRooms: "You direct no tournament yet. You can add them later.",
  running: "not finished yet",
  nothingYet: "The table fills when one of its tournaments has finished.",
  points: "Points",
  dropped: "dropped",
  cutOff: (shown: number, all: number) => `The first ${shown} of ${all} players.`,
  link: "Link to the season",
  linkHint: "Whoever has this link sees the table and its tournaments.",
};
