// The simple game that the peers play: three hands of ten, follow suit, highest card wins.
// Deals follow from their number, so that the driver knows every hand without decoding a frame.

export const MOVES_PER_DEAL = 30;
const suitOf = (card) => card >> 3;

export function hands(dealNumber) {
  const pack = Array.from({ length: 32 }, (_, card) => card);
  let state = dealNumber + 1;
  for (let last = 31; last > 0; last--) {
    state = (state * 48271) % 2147483647;
    const other = state % (last + 1);
    [pack[last], pack[other]] = [pack[other], pack[last]];
  }
  return [0, 10, 20].map((first) => pack.slice(first, first + 10));
}

export function isLegal(hand, trick, card) {
  if (!hand.includes(card)) return false;
  if (trick.length === 0 || suitOf(card) === suitOf(trick[0])) return true;
  return !hand.some((held) => suitOf(held) === suitOf(trick[0]));
}

// Plays a legal card on a state of plain or observed arrays. True when the next deal is due.
export function play(state, hand, card) {
  hand.splice(hand.indexOf(card), 1);
  state.last = card;
  state.turn = (state.turn + 1) % 3;
  if (state.trick.length < 2) {
    state.trick.push(card);
  } else {
    const trick = [state.trick[0], state.trick[1], card];
    const best = Math.max(...trick.filter((each) => suitOf(each) === suitOf(trick[0])));
    state.turn = (state.turn + trick.indexOf(best)) % 3;
    state.trick.splice(0, 2);
  }
  return ++state.moves % MOVES_PER_DEAL === 0;
}

export function newGame() {
  return { hands: hands(0), trick: [], turn: 0, last: 0, moves: 0 };
}

export function playPlain(game, card) {
  const isOver = play(game, game.hands[game.turn], card);
  if (isOver) game.hands = hands(game.moves / MOVES_PER_DEAL);
  return isOver;
}
