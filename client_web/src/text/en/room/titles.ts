export default {
  day: (day: string) => `Deals of ${day}`,
  week: (week: number, year: string) => `Deals of week ${week}, ${year}`,
};
