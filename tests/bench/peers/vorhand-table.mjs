// A table of three on Vorhand, playing real Skat from the prompts.
import { randomBytes } from "node:crypto";
import { Packr } from "msgpackr";
import { openSocket } from "./socket.mjs";

const codec = new Packr({ useRecords: false, int64AsType: "number" });
const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

function answer({ prompt, hand }) {
  const goesOn = Math.random() < 0.7;
  switch (prompt.type) {
    case "card_prompt":
      return { type: "play", card: anyOf(prompt.cards) };
    case "bid_prompt":
      return goesOn && prompt.values.length ? { type: "bid", value: prompt.values[0] } : { type: "pass" };
    case "hold_prompt":
      return { type: goesOn ? "hold" : "pass" };
    case "skat_prompt":
      return { type: "pick_up" };
    default: {
      const { contract } = anyOf(prompt.contracts.filter((each) => each.contract.game !== "null"));
      return { type: "declare", contract, discards: hand.slice(0, 2) };
    }
  }
}

class Person {
  secret = randomBytes(16).toString("hex");
  prefix = randomBytes(4).toString("hex");
  sent = 0;
  received = 0;

  async connect(port, onNews, table = this.prefix, address = undefined) {
    const receive = (bytes) => {
      if (this.onlyListens) return onNews();
      // With the frame's header.
      this.received += bytes.length + (bytes.length < 126 ? 2 : 4);
      const message = codec.unpack(bytes);
      if (message.type === "error") throw new Error(JSON.stringify(message));
      if (message.view) this.view = message.view;
      if (message.fields) Object.assign(this.view, message.fields);
      if (this.awaited?.matches(message)) this.awaited.resolve(message);
      // Presence changes at its own pace, and answers no move.
      const isPresence = message.fields && ("online" in message.fields || "spectators" in message.fields);
      if ((message.view || message.fields) && !isPresence) onNews();
    };
    this.write = await openSocket(port, `/ws?route=${table.slice(0, 4)}`, receive, address);
    this.write(codec.pack({ type: "hello", version: 1, secret: this.secret }));
  }

  send(message) {
    this.write(codec.pack({ ...message, id: this.prefix + (this.sent++).toString(16) }));
  }

  async ask(message, matches) {
    this.send(message);
    const reply = await new Promise((resolve) => (this.awaited = { matches, resolve }));
    this.awaited = null;
    return reply;
  }

  enter(table, key = null) {
    return this.ask({ type: "enter", table, key }, (reply) => reply.view);
  }
}

export async function advertiseTable(port) {
  const host = new Person();
  await host.connect(port, () => {});
  const open = { type: "open", name: "North", options: { public: true } };
  await host.enter((await host.ask(open, (reply) => reply.table)).table);
}

export class VorhandTable {
  people = [new Person(), new Person(), new Person()];
  bytesAtResults = [];

  constructor(port, _number, onFrame) {
    Object.assign(this, { port, onFrame });
  }

  connect(person) {
    return person.connect(this.port, this.onFrame, this.table, this.address);
  }

  async open() {
    const [host, ...guests] = this.people;
    await this.connect(host);
    const { table, key } = await host.ask({ type: "open", name: "North" }, (reply) => reply.table);
    Object.assign(this, { table, key });
    if (this.address) host.write.close();
    await Promise.all((this.address ? this.people : guests).map((person) => this.connect(person)));
    await host.enter(table, key);
    for (const guest of guests) {
      await guest.enter(table, key);
      const sit = { type: "act", prompt: guest.view.offers_id, move: { type: "sit", name: "Guest" } };
      await guest.ask(sit, (reply) => reply.ack);
    }
  }

  async reconnect() {
    const back = async (person) => {
      await this.connect(person);
      await person.enter(this.table, this.key);
    };
    await Promise.all(this.people.map(back));
  }

  async addSpectator(onNews) {
    const spectator = new Person();
    await spectator.connect(this.port, onNews);
    await spectator.enter(this.table, this.key);
    // Each has a device of its own. Decoding for thousands would time this process instead.
    spectator.onlyListens = true;
  }

  // Asking for the next deal is stored and told like a move, but is not counted as one.
  move() {
    const mover = this.people.find(({ view }) => view.prompt);
    if (mover) {
      mover.send({ type: "act", prompt: mover.view.prompt.id, move: answer(mover.view) });
      return true;
    }
    const reader = this.people.find(({ view }) => view.offers.includes("ready"));
    if (reader === this.people[0]) {
      this.bytesAtResults.push(this.people.reduce((sum, { received }) => sum + received, 0));
    }
    const ready = { type: "ready", entropy: randomBytes(16).toString("hex") };
    reader.send({ type: "act", prompt: reader.view.offers_id, move: ready });
    return false;
  }
}

// Behind a proxy an address has bounds, so each table comes from a loopback address of its own.
export class ProxiedTable extends VorhandTable {
  constructor(port, number, onFrame) {
    super(port, number, onFrame);
    this.address = `127.1.${number >> 7}.${(number & 127) + 1}`;
  }
}
