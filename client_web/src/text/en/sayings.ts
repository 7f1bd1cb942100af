// Sayings are chosen from public facts only, so each must suit any hand. Each fits two short lines.
export default {
  deals: ["Shuffled with care.", "Complaints to the dealer.", "Good cards, everyone."],
  declares: ["Well, somebody has to.", "Let’s see who pays.", "Sit up straight, now."],
  facesGrand: ["A grand, no less.", "Hats off, a grand."],
  facesNull: ["Null. How modest.", "Nothing, and proud of it."],
  facesHand: ["Too proud for the skat?", "Didn’t even look."],
  takesFatTrick: ["Much obliged.", "That pays the rent.", "I’ll look after those."],
  takesEmptyTrick: ["A trick is a trick.", "All wrapping, no sweets."],
  losesFatTrick: ["That one hurt.", "There goes my pension."],
  wins: ["Never in doubt. Mostly.", "Write it down, nice and big.", "Skill, I call that."],
  loses: ["The cards lay badly.", "I had a plan, you know.", "Write it small, please."],
  beatsDeclarer: ["Chin up. New cards coming.", "Brave, at any rate."],
  isBeaten: ["Nicely played, I admit.", "We let you have that one."],
  passedIn: ["A cautious lot, we are.", "Nobody? Then deal again."],
};
