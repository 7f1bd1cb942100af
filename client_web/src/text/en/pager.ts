export default {
  range: (first: number, last: number, all: number) => `${first}–${last} of ${all}`,
  previous: "Previous",
  next: "Next",
};
