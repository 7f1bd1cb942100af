export default {
  outcomes: {
    verified: "Fair deal: checked by this browser",
    watched: "Deal checked; you added no randomness to it",
    entropy_missing: "Deal checked, but your randomness is not in it",
    joined_later: "Could not check this deal: you joined later",
    mismatch: "This deal does not match what the server promised",
  },
  method:
    "Before each deal the server commits to a secret seed. Then the players’ browsers add their own randomness, and the shuffle follows from both. After the game the seed is revealed, and your browser repeats the shuffle from its own copies.",
  limit: "So nobody can choose the cards. Whoever runs the server could still look at them.",
  commitment: "Commitment, as seen before the deal",
  seed: "The server’s seed",
  entropy: "Randomness by seat",
  own: "Your randomness",
};
