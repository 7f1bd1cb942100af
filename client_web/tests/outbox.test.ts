import { deepEqual, equal } from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import {
  type Destination,
  forgetWaiting,
  Outbox,
  type Seen,
  type Waiting,
} from "../src/net/outbox";
import { server } from "../src/net/server";
import { dealerAfter, type WaitingLine } from "../src/sheet/state/waiting";
import { settled, stored } from "./browser";

/** A game's name, and the list that its writer expected it to follow. */
interface Game {
  name: string;
  after: string[];
}

interface Sent {
  id: string;
  revision: number;
  game: Game;
  answer(answer: object): void;
}

/** The naive model: a list as the server keeps it, and the requests that are under way. */
class World {
  readonly written: string[] = [];
  readonly underWay: Sent[] = [];
  private readonly ids = new Set<string>();

  constructor() {
    mock.restoreAll();
    type Options = { id: string; signal: AbortSignal };
    mock.method(server, "ask", (request: Sent, { id, signal }: Options) => {
      return new Promise((settle) => {
        const answer = (message: object) => signal.aborted || settle(message);
        this.underWay.push({ ...request, id, answer });
      });
    });
  }

  /** Takes a request at its revision alone. One whose answer is lost leaves its tab waiting. */
  take(index: number, isAnswered = true): void {
    const [sent] = this.underWay.splice(index, 1);
    if (!sent) return;
    if (!this.ids.has(sent.id) && sent.revision === this.written.length) {
      deepEqual(this.written, sent.game.after, `${sent.game.name} follows what nobody saw`);
      this.written.push(sent.game.name);
      this.ids.add(sent.id);
    }
    const stale = { type: "error", reason: { type: "stale" } };
    if (isAnswered) sent.answer(this.ids.has(sent.id) ? { type: "done" } : stale);
  }

  async takeAll(): Promise<void> {
    for (await settled(); this.underWay.length > 0; await settled()) this.take(0);
  }
}

const destination: Destination<Game> = {
  check: async () => null,
  request: (game, revision) => ({ game, revision }) as never,
};

class Tab {
  outbox = new Outbox<Game>("list");
  form: { seen: Seen; after: string[]; instead?: Waiting<Game> } | null = null;
  private connection = new AbortController();

  constructor(private readonly world: World) {}

  disconnect(): void {
    this.connection.abort();
  }

  connect(to = destination): void {
    this.disconnect();
    this.connection = new AbortController();
    void this.outbox.sendTo(to, this.connection.signal);
  }

  reload(): void {
    this.disconnect();
    this.outbox = new Outbox("list");
    this.form = null;
  }

  openForm(): void {
    const { written } = this.world;
    const entries = this.outbox.entries.value;
    const instead = entries.find(({ problem }) => problem);
    const last = instead ? undefined : entries.at(-1)?.typed;
    const after = last ? [...last.after, last.name] : [...written];
    this.form = { seen: this.outbox.see(written.length, instead), after, instead };
  }

  save(name: string): void {
    if (!this.form) this.openForm();
    const { seen, after, instead } = this.form as NonNullable<Tab["form"]>;
    this.outbox.put({ name, after }, seen, instead);
    this.form = null;
  }

  get waiting(): string[] {
    return this.outbox.entries.value.map(({ typed }) => typed.name);
  }
}

function seeded(seed: number): (below: number) => number {
  let state = seed * 7919 + 1;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

const keptEntries = () => [...stored.keys()].filter((key) => key.startsWith("vorhand.waiting."));

beforeEach(forgetWaiting);

test("whatever happens, a game arrives once, after what its writer saw, or is given up", async () => {
  const counts = { written: 0, checked: 0, discarded: 0 };
  for (let seed = 1; seed <= 150; seed++) {
    const [chance, world] = [seeded(seed), new World()];
    const tabs = [new Tab(world), new Tab(world)] as const;
    const owed = new Set<string>();
    for (let step = 0; step < 80; step++) {
      const tab = tabs[chance(2)] as Tab;
      const [first] = tab.outbox.entries.value;
      const arrive = (isAnswered: boolean) =>
        world.take(chance(world.underWay.length || 1), isAnswered);
      function save() {
        if (!tab.form) tab.openForm();
        const replaced = tab.form?.instead?.typed.name;
        if (replaced && !world.written.includes(replaced) && owed.delete(replaced))
          counts.checked++;
        owed.add(`game ${step}`);
        tab.save(`game ${step}`);
      }
      function discard() {
        if (!first?.problem) return;
        tab.outbox.discard(first);
        owed.delete(first.typed.name);
        counts.discarded++;
      }
      const steps = [
        ...[save, save, discard, discard, discard, () => tab.openForm(), () => tab.reload()],
        ...[() => tab.connect(), () => tab.connect(), () => tab.disconnect()],
        ...[true, true, true, false].map((isAnswered) => () => arrive(isAnswered)),
        () => seed % 3 && chance(2) && world.written.push(`theirs ${step}`),
      ];
      steps[chance(steps.length)]?.();
      await settled();
    }
    tabs[0].connect();
    await world.takeAll();
    const { written } = world;
    const { waiting, outbox } = tabs[0];
    equal(new Set(written).size, written.length, `seed ${seed}: a game counts twice`);
    for (const name of owed) {
      equal(written.includes(name) !== waiting.includes(name), true, `seed ${seed}: ${name}`);
    }
    equal(waiting.length === 0 || outbox.entries.value[0]?.problem !== undefined, true);
    counts.written += written.filter((name) => owed.has(name)).length;
    for (const tab of tabs) tab.disconnect();
    forgetWaiting();
  }
  deepEqual(
    Object.values(counts).map((count) => count > 100),
    [true, true, true],
  );
});

test("one writer's games all arrive after a reload, though an answer was lost", async () => {
  const world = new World();
  const tab = new Tab(world);
  for (const name of ["a", "b", "c"]) tab.save(name);
  tab.connect();
  await settled();
  world.take(0, false);
  tab.reload();
  tab.connect();
  await world.takeAll();
  tab.disconnect();
  deepEqual([world.written, keptEntries()], [["a", "b", "c"], []]);
});

test("a game that does not fit holds up the others, until it is put right", async () => {
  const world = new World();
  const tab = new Tab(world);
  for (const name of ["a", "b"]) tab.save(name);
  tab.connect({ ...destination, check: async () => "other_dealer" });
  await world.takeAll();
  deepEqual([world.written, tab.outbox.entries.value[0]?.problem], [[], "other_dealer"]);
  tab.save("a");
  tab.connect();
  await world.takeAll();
  tab.disconnect();
  deepEqual(world.written, ["a", "b"]);
});

test("the deal goes round behind waiting lines", () => {
  const dealtBy = (dealer: number) => ({ typed: { move: { dealer } } }) as WaitingLine;
  const view = { dealer: 0, seated: [0, 1, 2] };
  deepEqual(
    [[], [dealtBy(0)], [dealtBy(2)]].map((lines) => dealerAfter(lines, view)),
    [0, 1, 0],
  );
});
