import type { ChapterText } from "../../lesson-texts";

export default {
  hand_value: {
    title: "What a hand is worth",
    rule: "Matadors plus one, times the base: diamonds 9, hearts 10, spades 11, clubs 12, grand 24. Count before you bid.",
    steps: {
      with: [
        "Go down the trumps, starting with the jack of clubs. Those you hold before the first gap are your matadors. How many do you have?",
        "With two: the run breaks at the jack of hearts.",
        "Count only as far as the first gap: jack of clubs, of spades, of hearts …",
      ],
      clubs: [
        "Add one for game, and multiply by the base value. For clubs that is 12. What is your game worth?",
        "With two, game three, times 12. You can bid up to 36. The suits rank like the jacks, so clubs are worth most.",
        "Two matadors and one for game make three. Multiply that by 12.",
      ],
      without: [
        "Without the jack of clubs, count the trumps missing from the top. Spades have a base of 11. What is your game worth?",
        "Without two, game three: 33. “Without” counts the same as “with”.",
        "Two are missing above your jack of hearts. Add one for game, and multiply by 11.",
      ],
      grand: [
        "In a grand only the jacks are trumps, and the base is 24. What is this grand worth?",
        "With one, game two: 48. Jacks below the gap do not count.",
        "You have three jacks, but not the jack of spades. That is only “with one”, plus one for game.",
      ],
    },
  },
  roles: {
    title: "Deal, listen, speak",
    rule: "“Geben, hören, sagen”: deal, listen, speak. Rearhand then bids against whoever is left. The listener need only hold; the speaker must go higher.",
    steps: {
      say: [
        "Clockwise from the dealer: deal, listen, speak. You are middlehand, so you speak. Your hearts are worth 30.",
        "Bids start at 18, the cheapest game: diamonds with one.",
        "Once you pass, you cannot come back in. With six trumps, say 18.",
      ],
      hear: [
        "Now you sit left of the dealer: you are forehand, and listen. Your spades are worth 22.",
        "The listener names no numbers. Matching a bid is enough to stay ahead.",
        "18 is below your 22, and your cards are good. Hold with “yes”.",
      ],
      say_on: [
        "You dealt, so you are rearhand. Forehand dropped out at 20. Your clubs are worth 36.",
        "Rearhand takes over, above the last bid. Now middlehand listens.",
        "You can go up to 36. Carry on with the next value.",
      ],
      last_word: [
        "You are forehand, and both others passed at once. Your diamonds are worth 18.",
        "The game is yours, at 18.",
        "If you pass too, nobody plays: the deal is passed in. A waste of six trumps and a side ace.",
      ],
    },
  },
  auction: {
    title: "A whole auction",
    rule: "Work out your limit first, then climb to it step by step: 18, 20, 22, 23, 24.",
    steps: {
      limit: [
        "You want to play clubs. Count before you speak: how far can you go?",
        "With one, game two, times 12: 24.",
        "The jack of spades is missing, so you are with one. Add one for game, times 12.",
      ],
      open: [
        "You are middlehand. Open the auction.",
        "Start low: you may get the game cheaply.",
        "Eight trumps are too good to pass. Say 18.",
      ],
      raise: [
        "Forehand holds. What now?",
        "Every bid is the value of some game. 20 is hearts with one.",
        "Your limit is 24. Do not give up before it.",
      ],
      hear: [
        "Forehand is out, and rearhand takes over: 22.",
        "Now you listen, and need only hold.",
        "22 is below your 24. Hold.",
      ],
      null: [
        "Next comes 23, the value of a null.",
        "A bid sets only a minimum value, not the game.",
        "You need not play a null to hold 23. Your clubs are worth 24.",
      ],
      at_limit: [
        "24, exactly your limit.",
        "Matching the bid is enough. Rearhand must go higher or pass.",
        "Your game need only reach the bid. You can still hold 24.",
      ],
      stop: [
        "Rearhand jumps to 40, which is allowed.",
        "Above your limit you stop, however good your trumps are.",
        "Your game is worth 24, and only 36 as a hand game. At 40 you lose even with 61 points.",
      ],
      telltale: [
        "A player’s last bid hints at the cards: 40 suggests hearts. Which of these values belongs to a null alone?",
        "Only nulls are worth 23, 35, 46 and 59. A value that several games share, like 36 or 48, tells you little.",
        "That could be clubs or another game. Find the number that no base value divides: 9, 10, 11, 12 or 24.",
      ],
    },
  },
  worth_a_bid: {
    title: "Bid or pass?",
    rule: "Plenty of trumps beat pretty court cards. Five trumps and some side aces are usually worth a bid.",
    steps: {
      many_trumps: [
        "No ace and no ten. Do you bid all the same?",
        "Eight of the eleven trumps: the others will bring you the points.",
        "Count your trumps in spades: three jacks and five spades. Such a hand needs no aces.",
      ],
      few_trumps: [
        "The top jack, an ace and several court cards. Do you bid?",
        "No suit gives you more than four trumps.",
        "You would have four trumps at most, against seven, and kings and queens rarely win tricks. A loss counts double.",
      ],
    },
  },
  overbidding: {
    title: "Overbidding",
    rule: "Bidding above your hand’s value is a bet on the skat or on schneider. If it fails, even 61 points do not help.",
    steps: {
      limit: [
        "A good game in hearts, with one: 20. Middlehand jumps to 36. With the jack of spades in the skat it would be more …",
        "Do not bank on the skat. It holds a given jack only one time in eleven.",
        "Even the jack of spades would only make it 30. A game worth less than the bid is lost.",
      ],
      null: [
        "These cards suit a plain null. How high may you go for it?",
        "Once you hold 24, you need a null hand (35) or a null ouvert (46).",
        "A plain null has a fixed value, between spades (22) and clubs (24).",
      ],
      fallen: [
        "You held 30, for hearts without two. The skat has the jack of clubs. What are your hearts worth now?",
        "With one, game two: 20. The skat always counts, even when discarded.",
        "Now you have the jack of clubs but not of spades: with one, game two.",
      ],
      cost: [
        "Suppose you play hearts and take 80 points. What do you score?",
        "Overbid: the game counts as 30, and you lose double. Only schneider would have saved you.",
        "What counts is the lowest multiple of 10 that reaches your bid, and a loss counts double.",
      ],
      way_out: [
        "There is a way out. Discard two low cards, and declare a game that is sure to reach 30.",
        "A grand with one is worth 48, and three jacks and two aces will win it.",
        "Hearts would need schneider. A grand is worth 48. Keep your high cards for it.",
      ],
    },
  },
  without: {
    title: "Distrust “without”",
    rule: "The more matadors you count “without”, the more likely it is that one of them is in the skat. Leave room in your bid.",
    steps: {
      promised: [
        "Not one jack, but the ace of hearts. What are your hearts worth on paper?",
        "Without four, game five: 50. On paper.",
        "Four trumps are missing above your ace. Add one for game, times 10.",
      ],
      with_jack: [
        "And if the jack of clubs is in the skat?",
        "With one: 20. With such a hand, some jack is in the skat one time in three.",
        "The skat counts as yours. “Without four” becomes “with one”.",
      ],
      stop: [
        "Middlehand says 50. Do you hold?",
        "A high “without” makes a hand valuable, not strong.",
        "Any jack in the skat leaves you overbid. If none is there, all four are against you.",
      ],
    },
  },
} satisfies ChapterText<"bidding">;
