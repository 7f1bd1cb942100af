import type { ChapterText } from "../../lesson-texts";

export default {
  first_game: {
    title: "Your first game",
    rule: "Bid, discard, declare, play ten tricks: with 61 card points the declarer wins, and scores the game’s value.",
    steps: {
      hold: [
        "One plays against two, and the auction decides who. You hold the two top trumps, the jacks of clubs and spades, and many hearts. You are offered 18: say yes.",
        "“Yes” holds the bid. Now the other player must bid higher or pass.",
        "Passing leaves the game to the others. Your cards are too good for that: say yes.",
      ],
      skat: [
        "Nobody goes higher, so you are the declarer. The two cards in the middle are the skat. Pick it up.",
        "The ten of clubs goes well with your ace. Now you have twelve cards.",
        "Without the skat you are stuck with your weak cards. Tap “Back” and pick it up.",
      ],
      declare: [
        "You must discard two. Tap the ten and the eight of spades, choose hearts as trumps and declare.",
        "The ten’s 10 points are safely yours. You need 61 of 120.",
        "Hearts are your longest suit, and you keep your trumps. The ten of spades would fall to the ace: discard it with the eight.",
      ],
      first_trump: [
        "All four jacks are trumps, and below them the hearts. Start by drawing the others’ trumps: lead the jack of clubs.",
        "When a trump is led, the others must play one if they can. The highest card takes the trick.",
        "While they hold trumps, your good cards can be beaten. Start with the highest, the jack of clubs.",
      ],
      second_trump: [
        "Whoever takes a trick leads next. Now the jack of spades is the top trump. Lead it.",
        "Three trumps were still out, the ace and ten among them. Let us see what falls.",
        "The ace and ten of trumps are still out and can beat that card. The jack of spades may catch them.",
      ],
      last_trump: [
        "You caught the ace and ten: 23 points! One trump is left, the jack of hearts. Force it out with the seven of hearts.",
        "You give up this trick, but none of your points are in it.",
        "The jack of hearts takes the trick anyway. Give it no points: use the seven.",
      ],
      follow: [
        "Diamonds are led. If you have the suit, you must play it. That is called following suit.",
        "The ten takes this trick. But now you have no diamonds left.",
        "You still hold the seven of diamonds, and must play it.",
      ],
      trump_in: [
        "Diamonds again, and you have none. Now you may trump: any trump beats any other card. Use the king of hearts.",
        "The others have no trumps left, so the trick is yours.",
        "Another suit cannot win the trick, so those points would be lost. Trump with the king of hearts.",
      ],
      ace: ["Nobody can trump any more. Lead the ace of clubs.", "An ace counts 11 points."],
      ten: [
        "The ten ranks right below the ace, above the king. Lead the ten of clubs.",
        "Ten more points. That takes you past 61.",
      ],
      loser: [
        "The eight of clubs cannot beat the king. Give it up now.",
        "Sevens, eights and nines count nothing.",
      ],
      trump_again: [
        "The ace of spades! Just as well that you discarded your spades. Trump with the queen of hearts.",
        "Even an ace loses to any trump.",
      ],
      last_card: [
        "Play your last card.",
        "That makes ten tricks. Your discards are added to your points.",
      ],
      value: [
        "Won, with 86 points! But what you score is the game’s value: two matadors (your jacks) plus one for game, times 10 for hearts. How much?",
        "“With two, game three, times hearts: 30.”",
        "Card points only decide who wins, and 18 was your bid. Work out (2 + 1) × 10.",
      ],
    },
  },
  card_points: {
    title: "Card points",
    rule: "Aces and tens hold 84 of the 120 card points. They are what you play for, not the number of tricks.",
    steps: {
      on_table: [
        "Ace 11, ten 10, king 4, queen 3, jack 2, the rest nothing. How many points are on the table?",
        "4 and 3 make 7.",
        "A king counts 4 and a queen 3. Add them up.",
      ],
      ten: [
        "Your game is spades, and you must follow hearts. Take the trick.",
        "The ten outranks the king. 17 points for you.",
        "The seven loses to the king, and leaves your ten unguarded against the ace. Right now the ten would win.",
      ],
      missing: [
        "You have 17 points, and none in your discards. How many more do you need to win?",
        "You need 61. For the defenders, 60 are enough.",
        "With 60 each the declarer loses. Count up from 17 to 61.",
      ],
    },
  },
  following_suit: {
    title: "Following suit",
    rule: "You must follow suit. If you cannot, you may trump or throw off, as you please.",
    steps: {
      follow: [
        "Hearts are trumps, and the declarer leads the ace of clubs. You would love to trump it. What do you play?",
        "You must follow clubs, and the eight costs nothing.",
        "While you have clubs you must play one. The ace will win, so give it no points.",
      ],
      trump_in: [
        "Hearts are trumps. The declarer has led the ace of spades, and you have none. Take as many points as you can.",
        "25 points, and your ten is safe from the jacks.",
        "Another suit never wins, however high the card. Only a trump takes this trick.",
      ],
    },
  },
  jacks: {
    title: "The jacks",
    rule: "Except in a null, jacks are trumps and do not belong to their printed suit. They rank clubs, spades, hearts, diamonds.",
    steps: {
      follow_trump: [
        "Hearts are trumps, and the jack of clubs is led. Follow suit.",
        "A jack calls for trumps, and your jack of diamonds is one.",
        "The jack of clubs belongs to the trumps, not to clubs. You have just one trump, and must play it.",
      ],
      trumps: [
        "Hearts are trumps again. How many trumps do you hold?",
        "The jack of spades and the nine of hearts. There are eleven in all.",
        "Count all your jacks and all your hearts.",
      ],
      no_spade: [
        "The ace of spades is led. Follow suit.",
        "The jack is a trump, so the eight is all you have in spades.",
        "The jack of spades is a trump. You may trump only once you have no spades.",
      ],
      beats_ace: [
        "Hearts are trumps, and the declarer risks the ace of trumps. Can you beat it?",
        "Even the lowest jack beats the ace of trumps.",
        "That lets 11 points get away. Every jack ranks above the ace of trumps.",
      ],
    },
  },
} satisfies ChapterText<"basics">;
