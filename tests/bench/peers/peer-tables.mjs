// A table of three on each of the servers that play the simple game, or none.
import { openSocket } from "./socket.mjs";
import { isLegal, newGame, playPlain } from "./trick-game.mjs";

class ScriptedTable {
  game = newGame();
  seats = [];

  constructor(port, number, onFrame) {
    Object.assign(this, { port, number, onFrame });
  }

  async open() {
    for (const seat of [0, 1, 2]) {
      const joined = new Promise((resolve) => (this.onJoined = resolve));
      this.seats[seat] = await this.join(seat);
      await joined;
    }
  }

  // Sends the next move, and tells whether it counts as one.
  move() {
    const { hands, trick, turn, moves } = this.game;
    const card = hands[turn].find((each) => isLegal(hands[turn], trick, each));
    playPlain(this.game, card);
    this.seats[turn](this.message(card, turn, moves));
    return true;
  }
}

const JOIN_ROOM = 10;
const ROOM_DATA = 13;

export class ColyseusTable extends ScriptedTable {
  async join(seat) {
    const route = seat ? `joinById/${this.room}` : "create/game";
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: "{}" };
    const response = await fetch(`http://127.0.0.1:${this.port}/matchmake/${route}`, request);
    const { processId, roomId, sessionId } = await response.json();
    this.room = roomId;
    return openSocket(this.port, `/${processId}/${roomId}?sessionId=${sessionId}`, (bytes, send) => {
      if (bytes[0] !== JOIN_ROOM) return this.onFrame();
      send([JOIN_ROOM]);
      this.onJoined();
    });
  }

  message = (card) => [ROOM_DATA, 0xa1, "p".charCodeAt(0), card];
}

export class BoardgameTable extends ScriptedTable {
  join(seat) {
    return openSocket(this.port, "/socket.io/?EIO=4&transport=websocket", (bytes, send) => {
      const start = bytes.toString("latin1", 0, 20);
      if (start.includes('["update"')) this.onFrame();
      else if (start.includes('["sync"')) this.onJoined();
      else if (start.startsWith("0")) send("40/game,");
      else if (start === "2") send("3");
      else if (start.startsWith("40")) send(this.event("sync", `t${this.number}`, `${seat}`, null, 3));
    });
  }

  event = (...parts) => `42/game,${JSON.stringify(parts)}`;

  message(card, seat, moves) {
    const action = { type: "MAKE_MOVE", payload: { type: "play", args: [card], playerID: `${seat}` } };
    return this.event("update", action, moves, `t${this.number}`, `${seat}`);
  }
}

export class BareTable extends ScriptedTable {
  join() {
    this.onJoined();
    return openSocket(this.port, `/${this.number}`, () => this.onFrame());
  }

  message = (card) => [card];
}
