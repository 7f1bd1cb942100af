import type { ChapterText } from "../../lesson-texts";

export default {
  smearing: {
    title: "Smearing",
    rule: "When your partner has the trick, add an ace or a ten. Together you need 60 points.",
    steps: {
      follow: [
        "The ace of diamonds is your partner’s, and the declarer has followed. Your points count together.",
        "That is smearing: 21 points for your side.",
        "The trick is already yours. The declarer will probably trump the next diamonds, and your ten with them. Give it now.",
      ],
      ace: [
        "Clubs are trumps. Your partner leads hearts, and the declarer throws off. How do you fatten the trick?",
        "The declarer has no hearts, and would have trumped your ace later.",
        "The declarer has no hearts, and will trump your ace later. Right now its 11 points are safe.",
      ],
      trump_ten: [
        "Spades are trumps. Your partner’s jack of spades has the trick.",
        "Trumps can be smeared too. The ten is saved.",
        "That leaves your ten of trumps bare, to fall to the ace. On your partner’s jack it is safe.",
      ],
    },
  },
  keeping_cards: {
    title: "Giving nothing away",
    rule: "The opponent’s trick gets your worthless cards. But leave a ten the low card that guards it.",
    steps: {
      no_points: [
        "The ace of spades is the declarer’s. What do you add?",
        "No points given, and your ten is now the highest of the spades.",
        "The trick is the opponent’s. Every point that you add is missing from your 60.",
      ],
      guard: [
        "The declarer draws trumps, and you have none. Which card can you spare?",
        "You will not miss a low card from a long suit.",
        "Give that trick no points, and keep the seven of spades: it guards your ten from the ace. Throw off one of your low clubs.",
      ],
    },
  },
  short_way: {
    title: "Short way, long suit",
    rule: "Short way, long suit. Long way, short suit.",
    steps: {
      short: [
        "Hearts are trumps. The declarer sits on your left and plays right after you: that is the short way. What do you lead?",
        "The long suit. Your partner has few of it, plays last, and can trump or smear.",
        "Your short suits would expose a ten. Lead the long one: your partner sees the declarer’s card first.",
      ],
      long: [
        "Hearts are trumps. Now the declarer sits on your right and plays last: the long way.",
        "The short suit. You can trump the next spades, perhaps with the ten of trumps.",
        "Playing last, the declarer wins cheaply against your long suits or trumps. Lead the suit that you can trump afterwards.",
      ],
    },
  },
  no_trump_lead: {
    title: "Leave trumps to the declarer",
    rule: "The declarer wants to draw trumps. Do not do that work: lead a side suit.",
    steps: {
      side_suit: [
        "Hearts are trumps, and you hold three. You defend, and it is your lead.",
        "A side suit. Your trumps wait until they can catch something.",
        "A trump lead draws your partner’s trumps too, and leading under your own ace wastes it. Lead the ace, or spades.",
      ],
    },
  },
  changing_suit: {
    title: "Changing suit",
    rule: "Once a suit’s ace and ten have gone, change suit. Otherwise the declarer throws off for free.",
    steps: {
      change: [
        "Hearts are trumps. You have cashed the ace and ten of spades, and your seven is the last one. Where are there still points?",
        "A new suit, a new ace. The declarer must follow or spend a trump.",
        "On the seven the declarer throws off a weak card for free, and the king of diamonds runs into the ten. Lead your ace.",
      ],
    },
  },
  against_null: {
    title: "Against a null",
    rule: "Against a null, find the suit in which the declarer lacks the seven, and lead it low. Allow no throwing off.",
    steps: {
      gap: [
        "Null ouvert: the declarer’s cards lie open, and one trick loses the game. Can you find it?",
        "The eight must go over it, and your partner has no clubs.",
        "On high clubs or on diamonds the declarer gets rid of the eight of clubs. Only one card forces it to win.",
      ],
    },
  },
} satisfies ChapterText<"defending">;
