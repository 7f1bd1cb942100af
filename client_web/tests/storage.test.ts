import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { hasUnsaved, load, loadAll, remove, save } from "../src/platform/storage";
import { fullStorages } from "./browser";

const { localStorage, sessionStorage } = window;

function whileFull(areas: Storage[], run: () => void): void {
  for (const area of areas) fullStorages.add(area);
  run();
  fullStorages.clear();
}

const shown = () => [load("line.1"), loadAll("line."), hasUnsaved("line.")];

test("the latest value is read, whichever storage took it", () => {
  save("line.1", "first");
  deepEqual(shown(), ["first", ["first"], false]);
  whileFull([localStorage], () => save("line.1", "second"));
  // Not from memory, which a reload would clear.
  equal(sessionStorage.getItem("vorhand.line.1"), '"second"');
  deepEqual(shown(), ["second", ["second"], true]);
  whileFull([localStorage, sessionStorage], () => save("line.1", "third"));
  deepEqual(shown(), ["third", ["third"], true]);
  save("line.1", "fourth");
  deepEqual(shown(), ["fourth", ["fourth"], false]);
  whileFull([localStorage], () => save("line.1", "fifth"));
  remove("line.1");
  deepEqual(shown(), [undefined, [], false]);
});

test("after a reload, what only the tab could keep still replaces the older value", () => {
  localStorage.setItem("vorhand.line.1", '"older"');
  sessionStorage.setItem("vorhand.line.1", '"newer"');
  deepEqual(shown(), ["newer", ["newer"], true]);
});
