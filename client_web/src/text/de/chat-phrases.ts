import type en from "../en/chat-phrases";

export default {
  hello: "Hallo!",
  good_cards: "Gut Blatt!",
  well_played: "Gut gespielt!",
  thanks: "Danke!",
  sorry: "Tut mir leid!",
  one_moment: "Moment, bitte",
  goodbye: "Tschüss!",
} satisfies typeof en;
