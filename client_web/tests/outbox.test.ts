import { deepEqual, equal } from "node:assert/strict";
import { beforeEach, test } from "node:test";
import type { SheetView, WriteLine } from "../src/generated/protocol";
import type { Reason } from "../src/net/server";
import { BLANK_DRAFT } from "../src/sheet/state/line-draft";
import { dealerAfter, Outbox, type WaitingLine } from "../src/sheet/state/outbox";
import { settled, stored } from "./browser";

/** A sheet as the server keeps it: a line counts once, and only on the latest revision. */
class Sheet {
  readonly view = { revision: 5, dealer: 0, seated: [0, 1, 2] } as SheetView;
  readonly shown = { value: { view: this.view } };
  readonly written: string[] = [];

  async edit(revision: number, _: WriteLine, id: string): Promise<Reason | null> {
    if (this.written.includes(id)) return null;
    if (revision !== this.view.revision) return { type: "stale" };
    this.written.push(id);
    this.view.revision++;
    this.view.dealer = (this.view.dealer + 1) % 3;
    return null;
  }
}

function line(id: string, dealer: number, revision = 5): WaitingLine {
  const move = { type: "write_line", entry: { type: "passed_entry" }, dealer } as WriteLine;
  return { id, revision, move, draft: BLANK_DRAFT };
}

function outboxWith(...lines: WaitingLine[]): Outbox {
  const outbox = new Outbox("sheet");
  for (const each of lines) outbox.put(each);
  return outbox;
}

async function send(outbox: Outbox, sheet = new Sheet()): Promise<string[]> {
  outbox.sendBy(sheet);
  await outbox.send();
  return sheet.written;
}

beforeEach(() => stored.clear());

test("lines typed without a connection arrive in order, and nothing stays stored", async () => {
  deepEqual(await send(outboxWith(line("a", 0), line("b", 1), line("c", 2))), ["a", "b", "c"]);
  equal(stored.get("vorhand.outboxes"), "{}");
});

test("lines outlive their page, and one whose answer was lost counts once", async () => {
  const sheet = new Sheet();
  outboxWith(line("a", 0), line("b", 1));
  await sheet.edit(5, line("a", 0).move, "a");
  deepEqual(await send(new Outbox("sheet"), sheet), ["a", "b"]);
});

test("after someone else has written, the lines wait until the first is typed again", async () => {
  const sheet = new Sheet();
  const outbox = outboxWith(line("a", 0), line("b", 1));
  await sheet.edit(5, line("theirs", 0).move, "theirs");
  deepEqual(await send(outbox, sheet), ["theirs"]);
  deepEqual(
    outbox.lines.value.map(({ problem }) => problem),
    [{ type: "stale" }, undefined],
  );
  outbox.put(line("a again", 1, 6), outbox.lines.value[0]);
  deepEqual(await send(outbox, sheet), ["theirs", "a again"]);
  deepEqual(
    outbox.lines.value.map(({ id }) => id),
    ["b"],
  );
});

test("a line is held if another player deals it than the form showed", async () => {
  const outbox = outboxWith(line("a", 1));
  deepEqual(await send(outbox), []);
  equal(outbox.lines.value[0]?.problem, "other_dealer");
});

test("one tab does not drop the lines of another", async () => {
  const [one, other] = [outboxWith(), outboxWith()];
  one.put(line("a", 0));
  other.put(line("b", 0));
  await send(one);
  await settled();
  deepEqual(
    new Outbox("sheet").lines.value.map(({ id }) => id),
    ["b"],
  );
});

test("the deal goes round behind waiting lines", () => {
  const { view } = new Sheet();
  deepEqual(
    [[], [line("a", 0)], [line("a", 2)]].map((lines) => dealerAfter(lines, view)),
    [0, 1, 0],
  );
});
