export default {
  hint: "Whatever a director does to the terms, the seating or the results is noted here, for all to see.",
  repriced: "fees corrected for all series",
};
