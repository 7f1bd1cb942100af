// boardgame.io with playerView, on its in-memory store.
import { createRequire } from "node:module";
import { isLegal, newGame, playPlain } from "./trick-game.mjs";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const game = {
  name: "game",
  disableUndo: true,
  setup: newGame,
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => ({ ...G, hands: G.hands[playerID] }),
  moves: {
    play: {
      client: false,
      move({ G, playerID }, card) {
        if (Number(playerID) !== G.turn || !isLegal(G.hands[G.turn], G.trick, card)) {
          return INVALID_MOVE;
        }
        playPlain(G, card);
      },
    },
  },
};

// Its `run` takes no address, and would listen on all of them.
const { app } = Server({ games: [game], origins: [] });
app.server.listen(Number(process.argv[2]), "127.0.0.1", () => console.log("listening"));
