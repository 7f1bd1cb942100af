import type { ChapterText } from "../../lesson-texts";

export default {
  counting_cards: {
    title: "Counting trumps",
    rule: "Keep count of the trumps that are out. When none are left, stop drawing.",
    steps: {
      at_first: [
        "Your game is spades, and you have trumped once. No other trump has been played. How many do the others hold?",
        "Eleven, minus five in your hand and one played.",
        "Of eleven trumps you hold five, and have played one.",
      ],
      draw: [
        "Draw trumps with the jack of spades, and count.",
        "Watch who follows.",
        "Five trumps are out. They beat your low ones and can trump your hearts. Lead a jack.",
      ],
      again: [
        "Once more, with the jack of hearts.",
        "Keep counting.",
        "The ace of trumps is still out, and the ten of hearts would fall to its ace. Your jack is safe.",
      ],
      left: [
        "How many trumps do the others have now?",
        "One: the ace of spades.",
        "There were five, and both followed twice. Look under “So far”.",
      ],
      last: [
        "Draw the last one.",
        "The ace must fall.",
        "The ace of spades beats your low trumps, and the ace of hearts your ten. The jack of clubs catches 11 points.",
      ],
      stop: [
        "What now?",
        "No trumps are out. Your low hearts force out the ace, and your trumps win back the lead.",
        "The others have no trumps left, so save yours. Do not lead the ten either: it would fall to the ace.",
      ],
    },
  },
  counting_points: {
    title: "Counting card points",
    rule: "Keep count of your points, starting with the discards. If you can reach 61, do.",
    steps: {
      so_far: [
        "Your game is spades. Your tricks hold 39 points, and you discarded the ten of clubs and the seven of diamonds. How many points do you have?",
        "The discards count. You are 12 short.",
        "Add your discards to your tricks: here, 10 points.",
      ],
      win: [
        "The jack of hearts and the ten of diamonds are in the trick. Do you save your best trump?",
        "49 and 14 make 63. Won, whatever follows.",
        "With your jack this trick brings 14 points, and you need 12. No better chance will come.",
      ],
      schneider: [
        "You have 63. How many more would you need for schneider?",
        "90 points make schneider, and all ten tricks schwarz. Each adds a level.",
        "The defenders are schneider with 30 points or fewer, so you need 90.",
      ],
    },
  },
  the_list: {
    title: "The list",
    rule: "Many safe games beat a few big ones. To break even you must win about 56% of the cheapest games, and 65% of the most valuable.",
    steps: {
      won: [
        "Your hearts are worth 30. Tournaments use Seeger-Fabian: 50 more for each game won. What does winning bring?",
        "30 plus 50. That makes even a small game count.",
        "Card points do not go on the list. Add 50 to the game’s value.",
      ],
      lost: [
        "A loss counts the value double, and 50 more come off. What does losing cost?",
        "Twice 30, plus 50: losing costs more than winning brings.",
        "Double the 30 first, then take off another 50.",
      ],
      defenders: [
        "When you lose, the defenders score. How much each, at this table of three?",
        "40 each. At a table of four it is 30, for the dealer too.",
        "Each gets 120 divided by the number of players at the table.",
      ],
      schneider: [
        "You win with 95 points. What are your hearts worth now, before the 50?",
        "With two, game three, schneider four: 40.",
        "Schneider does not double. It is one more level, so 10 more.",
      ],
      needed: [
        "Win 80 or lose 110: how many of 100 such games must you win for them to pay?",
        "Half is not enough. You come out ahead only with 58 or more.",
        "110 is more than 80, so half will not do. Work out 110 divided by 190.",
      ],
    },
  },
} satisfies ChapterText<"counting">;
