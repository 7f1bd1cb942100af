import { deepEqual, equal } from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { type Question, type Reason, server } from "../src/net/server";
import { useAnswer } from "../src/net/use-answer";
import { FakeSocket, settled } from "./browser";

const TOO_FAST: Reason = { type: "over_limit", limit: "messages" };
const requests = () => FakeSocket.latest.sent.filter(({ id }) => id);
const lastId = () => requests().at(-1)?.id;

async function deliver(message: object): Promise<void> {
  FakeSocket.latest.deliver(message);
  await settled();
}

async function open(): Promise<void> {
  await FakeSocket.latest.onopen?.();
  await deliver({ type: "welcome", now: 0 });
}

/** The list gets the answer's type, once there is one. */
function ask(question: Question = { type: "get_lobby" }, signal?: AbortSignal): string[] {
  const answers: string[] = [];
  void server.ask(question, { signal }).then(({ type }) => answers.push(type));
  return answers;
}

async function refuseAndWait(reason: Reason): Promise<void> {
  await deliver({ type: "error", id: lastId(), reason });
  mock.timers.tick(2000);
}

async function reconnect(): Promise<void> {
  FakeSocket.latest.onclose?.({ code: 1006 });
  mock.timers.tick(6000);
  await open();
}

mock.timers.enable({ apis: ["setTimeout"] });
beforeEach(() => {
  server.leaveTable();
  return open();
});

test("a request that came too fast is sent again under its id", async () => {
  const answers = ask();
  await refuseAndWait(TOO_FAST);
  deepEqual([answers, requests().length, requests()[0]?.id], [[], 2, lastId()]);
  await deliver({ type: "lobby", id: lastId() });
  deepEqual(answers, ["lobby"]);
});

test("a limit that no short wait lifts goes to the asker", async () => {
  const answers = ask();
  await refuseAndWait({ type: "over_limit", limit: "storage" });
  deepEqual([answers, requests().length], [["error"], 1]);
});

test("an analysis waits for its turn, and a hint does not", async () => {
  const busy: Reason = { type: "over_limit", limit: "analyses" };
  const analysis = ask({ type: "get_analysis", game: { type: "recorded_game", record: "" } });
  await refuseAndWait(busy);
  const hint = ask({ type: "get_hint" });
  await refuseAndWait(busy);
  deepEqual([analysis, hint], [[], ["error"]]);
});

test("while the store is away a game waits, and other pages are told", async () => {
  const stop = server.follow({ enter() {}, receive() {} });
  const inGame = ask();
  await refuseAndWait({ type: "unavailable" });
  stop();
  const elsewhere = ask();
  await refuseAndWait({ type: "unavailable" });
  deepEqual([inGame, elsewhere], [[], ["error"]]);
});

test("on a new connection a follower enters once, before open requests are repeated", async () => {
  const enter = () => ask({ type: "enter", table: "0".repeat(20) });
  const stop = server.follow({ enter, receive() {} });
  ask();
  const id = lastId();
  await reconnect();
  stop();
  deepEqual(
    FakeSocket.latest.sent.map(({ type }) => type),
    ["hello", "enter", "get_lobby"],
  );
  equal(lastId(), id);
});

test("the socket changes to a table's route only where there are several servers", async () => {
  const first = FakeSocket.latest;
  server.goToTable("abcd".repeat(5));
  equal(FakeSocket.latest, first);
  await deliver({ type: "welcome", now: 0, has_peers: true });
  equal(FakeSocket.latest.url, "ws://skat.test/ws?route=abcd");

  server.goToTable("1234".repeat(5));
  const stop = server.follow({ enter: () => ask({ type: "enter", table: "" }), receive() {} });
  await open();
  stop();
  equal(FakeSocket.latest.url, "ws://skat.test/ws?route=1234");
  deepEqual(
    FakeSocket.latest.sent.map(({ type }) => type),
    ["hello", "enter"],
  );
});

test("a request that was given up is neither repeated nor answered", async () => {
  const asking = new AbortController();
  const answers = ask(undefined, asking.signal);
  const id = lastId();
  await deliver({ type: "error", id, reason: TOO_FAST });
  asking.abort();
  await reconnect();
  await deliver({ type: "lobby", id });
  deepEqual([answers, requests()], [[], []]);
});

test("a late answer to an earlier question does not replace the newer one", async () => {
  let shown: unknown[] = [];
  function Review({ number }: { number: number }) {
    const { answer, latest } = useAnswer({ type: "get_review", number });
    shown = [answer?.id, latest?.id];
    return null;
  }
  const root = { childNodes: [] } as unknown as Element;
  async function show(number: number) {
    await act(() => render(h(Review, { number }), root));
    return lastId();
  }
  const answer = (id?: string) => act(() => deliver({ type: "reviewed", id }));

  const first = await show(1);
  const second = await show(2);
  await answer(second);
  await answer(first);
  deepEqual(shown, [second, second]);
  await show(3);
  deepEqual(shown, [undefined, second]);
});
