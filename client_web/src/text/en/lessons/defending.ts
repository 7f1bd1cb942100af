import type { ChapterText } from "../../lesson-texts";

export default {
  smearing: {
    title: "Smearing",
    rule: "When your partner has the trick, add an ace or a ten. Together you need 60 points, so do not hoard them until the end.",
    steps: {
      follow: [
        "Your partner has led the ace of diamonds, and the declarer has followed. Your points count together.",
        "That is smearing: 21 points for your side.",
        "Your side has this trick. Next time the declarer will probably trump diamonds and catch your ten. Play it now.",
      ],
      ace: [
        "Clubs are trumps. Your partner leads hearts, and the declarer throws off. How do you make the most of the trick?",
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
    rule: "Put worthless cards on the declarer’s tricks. But keep the low card that guards a ten.",
    steps: {
      no_points: [
        "The declarer has led the ace of spades. What do you play?",
        "No points given, and your ten is now the highest of the spades.",
        "This trick goes to the declarer. Every point that you add makes your 60 harder to reach.",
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
    rule: "“Kurzer Weg, lange Farbe”: lead a long suit if the declarer plays right after you, and a short one if the declarer plays last.",
    steps: {
      short: [
        "Hearts are trumps. The declarer sits on your left and plays right after you: that is the short way. What do you lead?",
        "The long suit. Your partner is probably short in it, plays last, and may trump or smear.",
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
    rule: "The declarer wants to draw trumps. Do not help with that: lead a side suit.",
    steps: {
      side_suit: [
        "Hearts are trumps, and you hold three. You are defending, and it is your lead.",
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
    rule: "Against a null, find the suit in which the declarer lacks the seven, and lead it low. Give the declarer no chance to throw off.",
    steps: {
      gap: [
        "Null ouvert: the declarer’s cards are face up. Which lead forces the declarer to take a trick?",
        "The declarer’s eight must beat it, and your partner has no clubs.",
        "On high clubs or on diamonds the declarer gets rid of the eight of clubs. Only one card forces it to win.",
      ],
    },
  },
} satisfies ChapterText<"defending">;
