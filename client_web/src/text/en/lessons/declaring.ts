import type { ChapterText } from "../../lesson-texts";

export default {
  choosing_game: {
    title: "Choosing trumps",
    rule: "Make your long suit trumps. An ace takes its trick in a side suit too.",
    steps: {
      long_suit: [
        "You have the ace and ten of hearts, and five lower spades. Discard and declare.",
        "Seven trumps, and the ace and ten of hearts still take their tricks.",
        "Spades give you seven trumps, hearts only four. Keep both suits, and discard weak clubs or diamonds.",
      ],
    },
  },
  discarding: {
    title: "Discarding",
    rule: "Discard bare tens, and clear out a suit so that you can trump it. Keep your trumps and aces.",
    steps: {
      bare_tens: [
        "Your game is hearts. A ten with no other card of its suit is bare. What do you discard?",
        "20 points are safe, and you can trump spades and diamonds.",
        "A bare ten falls to the ace: 21 points for the others. Play hearts and discard both.",
      ],
      void: [
        "Your game is clubs. Discard so that you can trump a suit, and bank some points.",
        "You have no spades left, and 7 points are safe. Now you can trump their ace.",
        "Play clubs and discard both spades. If you keep one, you must follow spades and lose points there.",
      ],
    },
  },
  hand_games: {
    title: "Hand games",
    rule: "A hand game adds a level, but costs you the discards. Play one only with a nearly sure hand, or when the bid demands it.",
    steps: {
      value: [
        "If you leave the skat alone, you play hand and count one level more. What are your clubs worth then?",
        "With one, game two, hand three: 36.",
        "One matador, one for game, one for hand. Multiply that by 12.",
      ],
      hand: [
        "You bid 36, and hold eight trumps. What now?",
        "The skat still counts for you. And only in a hand game may you announce schneider or schwarz.",
        "Unless the skat holds the jack of spades, picking up leaves you at 24: overbid. Clubs hand reaches 36 and is nearly sure.",
      ],
      skat: [
        "This time you got the game for 18. Hand or skat?",
        "The skat may help, and you can get rid of the bare ten of spades.",
        "You would risk the whole game for one level: four weak cards would stay in your hand.",
      ],
    },
  },
  drawing_trumps: {
    title: "Drawing trumps",
    rule: "As declarer, draw trumps first and play your suits afterwards.",
    steps: {
      out: [
        "Your game is spades, and you discarded no trump. How many trumps do the others hold?",
        "There are eleven, and you have five.",
        "There are eleven: four jacks and seven spades. Take away your own.",
      ],
      draw: [
        "Your hearts are long and high. What do you start with?",
        "One trick costs you one trump, and the others usually two.",
        "Only two hearts are out, so they would be trumped. Draw trumps, from the top: with a jack.",
      ],
      again: [
        "Both followed. Four trumps are still out. What now?",
        "Keep going from the top. Once their trumps are gone, your hearts run.",
        "The jack of diamonds is still out, and beats that trump. Nothing can beat your jacks.",
      ],
    },
  },
  taking_tricks: {
    title: "Trump or throw off?",
    rule: "Trump when there are points to take. If a trick holds no points, throw off a weak card instead.",
    steps: {
      bring_home: [
        "Your game is hearts, you have no spades, and you play last. There are 15 points in the trick.",
        "Nobody can overtrump the last player. That is how to bring home trumps with points.",
        "You want these 15 points, and any trump will do. You still need the jack.",
      ],
      throw_off: [
        "Hearts again, and again no spades. This time there are no points in the trick.",
        "The trick costs nothing, and you are rid of the card that would have lost to an ace and ten.",
        "There is nothing to win here. Save your trumps and clubs, and throw off your weakest card, the seven of diamonds.",
      ],
    },
  },
  grand: {
    title: "Grand",
    rule: "A grand needs high jacks, and aces or a long suit. Draw the others’ jacks first, then run the suit.",
    steps: {
      value: [
        "Hearts with two would be worth 30. And a grand, with its base of 24?",
        "With two, game three, times 24.",
        "The matadors stay the same: two, plus one for game, times 24.",
      ],
      declare: [
        "You have the top two jacks, a long suit and the lead. Discard the eights of clubs and diamonds, and declare.",
        "Two jacks, the long hearts and the ace of spades are enough for 61.",
        "A grand is hard to lose here, and brings more than double. Keep the jacks, the hearts and the ace for it.",
      ],
      jack: [
        "Only two trumps are out. How do you stop them from trumping your hearts?",
        "Your jacks draw theirs. After that your hearts run.",
        "That lets the others get the lead or trump your points. Draw their jacks first.",
      ],
    },
  },
  null: {
    title: "Null",
    rule: "In a null you must take no trick. Play just under the highest card, and throw off high cards when you can.",
    steps: {
      discard: [
        "A null has no trumps, and you must take no trick. Any suit without its seven is dangerous. Discard, and play with open cards: null ouvert.",
        "Now you can stay under in every suit. Played open, it scores 46 instead of 23.",
        "These cards suit only a null, where any low diamonds would catch you. The ace and king must go.",
      ],
      stay_under: [
        "In a null the order is ace, king, queen, jack, ten, nine. The jack of clubs is led. What do you play?",
        "The ten stays just under it, and you still have the seven.",
        "The queen beats the jack, and you will need the seven later. Play the highest card that stays under.",
      ],
      shed: [
        "You have no diamonds, and may throw off. Which card is most dangerous?",
        "With the seven, nine and jack you can always stay under in hearts.",
        "Your clubs and spades are safe, and the low hearts protect you. Only the ace can take a trick.",
      ],
    },
  },
} satisfies ChapterText<"declaring">;
