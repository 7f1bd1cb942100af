import type { ChatLine } from "../../generated/protocol";

export type Phrase = NonNullable<ChatLine["phrase"]>;

const text: Record<Phrase, string> = {
  hello: "Hello!",
  good_cards: "Good cards!",
  well_played: "Well played!",
  thanks: "Thanks!",
  sorry: "Sorry!",
  one_moment: "One moment",
  goodbye: "Goodbye!",
};

export default text;
