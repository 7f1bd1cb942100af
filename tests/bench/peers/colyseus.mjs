// Colyseus with a StateView for each hand, or with plain messages. Given the URL of a Redis, the
// first stores each move before it tells anyone. Otherwise nothing is stored.
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";
import { hands, isLegal, MOVES_PER_DEAL, newGame, play, playPlain } from "./trick-game.mjs";

const [port, mode, redisUrl] = process.argv.slice(2);
// Auto-pipelining sends the moves of all rooms together, as Vorhand does.
const redis = redisUrl && new Redis(redisUrl, { enableAutoPipelining: true });

const Player = schema({ hand: t.array("uint8").view() }, "Player");
const Game = schema(
  {
    players: t.array(Player),
    trick: t.array("uint8"),
    turn: t.uint8(),
    last: t.uint8(),
    moves: t.uint32(),
  },
  "Game",
);

class TrickRoom extends Room {
  maxClients = 3;
  // Patches go out with each move. Without any rate, a 60 Hz timer would run in each room.
  patchRate = 600_000;

  onJoin(client) {
    client.userData = this.clients.length - 1;
  }
}

class ViewRoom extends TrickRoom {
  onCreate() {
    const game = (this.state = new Game({ turn: 0, last: 0, moves: 0 }));
    const deal = () =>
      hands(game.moves / MOVES_PER_DEAL).forEach((hand, seat) => game.players[seat].hand.push(...hand));
    game.players.push(new Player(), new Player(), new Player());
    deal();
    const tell = (hand, card) => {
      if (play(game, hand, card)) deal();
      this.broadcastPatch();
    };
    let isStoring = false;
    this.onMessage("p", (client, card) => {
      const seat = client.userData;
      const { hand } = game.players[seat];
      if (isStoring || seat !== game.turn || !isLegal(hand, game.trick, card)) return;
      if (!redis) return tell(hand, card);
      isStoring = true;
      redis.rpush(this.roomId, JSON.stringify([seat, card, Date.now()])).then(() => {
        isStoring = false;
        tell(hand, card);
      });
    });
  }

  onJoin(client) {
    super.onJoin(client);
    client.view = new StateView();
    client.view.add(this.state.players[client.userData]);
  }
}

class MessageRoom extends TrickRoom {
  onCreate() {
    const game = newGame();
    this.onMessage("p", (client, card) => {
      const seat = client.userData;
      if (seat !== game.turn || !isLegal(game.hands[seat], game.trick, card)) return;
      const isOver = playPlain(game, card);
      const news = [game.moves, card, game.turn];
      if (!isOver) return this.broadcast("p", news);
      for (const each of this.clients) each.send("d", [...news, game.hands[each.userData]]);
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("game", mode === "view" ? ViewRoom : MessageRoom);
await server.listen(Number(port), "127.0.0.1");
console.log("listening");
