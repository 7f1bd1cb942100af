import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { hrefOf, isOpenToGuests, parse, type Route } from "../src/state/route";

const ID = "0123456789abcdef0123";
const [KEY, OTHER] = ["k".repeat(22), "A_-".repeat(10)];

// People have bookmarked and printed these.
const ADDRESSES: [string, Route][] = [
  ["", { page: "home" }],
  [`t/${ID}`, { page: "t", table: ID }],
  [`t/${ID}/${KEY}`, { page: "t", table: ID, key: KEY }],
  [`show/${ID}/${KEY}`, { page: "show", table: ID, key: KEY }],
  [`seat/${ID}/${OTHER}`, { page: "seat", table: ID, seatKey: OTHER }],
  [`seat/${ID}/${OTHER}/${KEY}`, { page: "seat", table: ID, seatKey: OTHER, key: KEY }],
  [`game/${ID}/12/${KEY}`, { page: "game", table: ID, number: "12", key: KEY }],
  ["records/3", { page: "records", line: "3" }],
  ["sheet", { page: "sheet" }],
  [`sheet/${ID}/${KEY}`, { page: "sheet", sheet: ID, key: KEY }],
  ["cheat-sheet", { page: "cheat-sheet" }],
  ["rooms", { page: "rooms" }],
  [`room/${ID}`, { page: "room", room: ID }],
  [`room/${ID}/join/${KEY}`, { page: "room", room: ID, path: `join/${KEY}` }],
  [`sign-up/${KEY}`, { page: "sign-up", key: KEY }],
  [`player/${KEY}`, { page: "player", profile: KEY }],
  ["seasons", { page: "seasons" }],
  [`season/${ID}`, { page: "season", season: ID }],
  [`operator/enter/${KEY}`, { page: "operator", path: `enter/${KEY}` }],
];

test("an address leads to its page, and the page gives the address back", () => {
  for (const [address, route] of ADDRESSES) {
    deepEqual(JSON.parse(JSON.stringify(parse(`#/${address}`))), route);
    equal(hrefOf(route), `#/${address}`);
  }
});

test("a slash that a messenger has added or dropped does no harm", () => {
  for (const hash of [`#/t/${ID}/${KEY}/`, `#t/${ID}/${KEY}`]) {
    equal(hrefOf(parse(hash)), `#/t/${ID}/${KEY}`);
  }
});

test("an address that is cut short or too long leads nowhere", () => {
  const cut = ["t", `t/${ID.slice(1)}`, `t/${ID}/short`, `seat/${ID}`, `sheet/${KEY}`, "season"];
  for (const address of [
    ...cut,
    `game/${ID}/0`,
    `t/${ID}/${KEY}/${KEY}`,
    "guides",
    "constructor",
  ]) {
    equal(parse(`#/${address}`).page, "unknown", address);
  }
});

test("guests of a closed server can log in and read the rules, but see no play", () => {
  const isOpen = (address: string) => isOpenToGuests(parse(`#/${address}`));
  deepEqual(
    ["log-in", "sign-up", "account", "guide", "operator"].filter((each) => !isOpen(each)),
    [],
  );
  deepEqual(["", `t/${ID}`, "sheet", "rooms", "ratings", "nonsense"].filter(isOpen), []);
});
