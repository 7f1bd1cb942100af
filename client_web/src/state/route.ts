import { signal } from "@preact/signals";
import type { TableGame } from "../generated/protocol";

// Routes live in the fragment, which browsers never send, so keys stay out of every log.
export type TableRoute =
  | { page: "t" | "show"; table: string; key?: string }
  | { page: "seat"; table: string; seatKey: string; key?: string };
export type RoomRoute = { page: "room"; room: string; path: string };
export const TOOLS = ["sheet", "calculator", "cheat-sheet", "disputes"] as const;
export type Tool = (typeof TOOLS)[number];
export type Route =
  | { page: Tool; sheet?: string; key?: string }
  | { page: "home" | "guide" | "unknown" }
  | { page: "regulars"; path: string }
  | { page: "operator"; path: string }
  | { page: "rooms" }
  | { page: "game"; game: TableGame }
  | { page: "records"; line?: number }
  | RoomRoute
  | TableRoute;

const TABLE_PATH = /^(t|show|seat)\/([0-9a-f]{20})(?:\/([\w-]{22,128}))?(?:\/([\w-]{22,128}))?\/?$/;
const SHEET_PATH = /^sheet\/([0-9a-f]{20})(?:\/([\w-]{22,128}))?\/?$/;
const GAME_PATH = /^game\/([0-9a-f]{20})\/([1-9]\d{0,8})(?:\/([\w-]{22,128}))?\/?$/;
const RECORDS_PATH = /^records(?:\/(\d+))?$/;
const ROOM_PATH = /^room\/([0-9a-f]{20})(?:\/([\w/-]*))?$/;
const REGULARS_PATH =
  /^(sign-up(?:\/[\w-]{22,128})?|log-in|recover|account|profile|ratings|seasons|player\/[\w-]{22}|season\/[0-9a-f]{20})$/;
const OPERATOR_PATH = /^operator(?:\/([\w/-]*))?$/;

function parseReplay(path: string): Route | null {
  const [isRecords, line] = path.match(RECORDS_PATH) ?? [];
  if (isRecords) return { page: "records", line: line ? Number(line) : undefined };
  const [, table, number, key] = path.match(GAME_PATH) ?? [];
  if (!table) return null;
  return { page: "game", game: { type: "table_game", table, number: Number(number), key } };
}

function parse(hash: string): Route {
  const path = hash.replace(/^#\/?/, "");
  if (path === "") return { page: "home" };
  if (REGULARS_PATH.test(path)) return { page: "regulars", path };
  const [isOperators, below = ""] = path.match(OPERATOR_PATH) ?? [];
  if (isOperators) return { page: "operator", path: below };
  if (path === "rooms") return { page: "rooms" };
  const [, room, inRoom = ""] = path.match(ROOM_PATH) ?? [];
  if (room) return { page: "room", room, path: inRoom };
  const tool = TOOLS.find((name) => name === path);
  const [, sheet, sheetKey] = path.match(SHEET_PATH) ?? [];
  if (tool || sheet) return { page: tool ?? "sheet", sheet, key: sheetKey };
  if (path === "guide") return { page: "guide" };
  const [, page, table = "", first, second] = path.match(TABLE_PATH) ?? [];
  if (page === "t" || page === "show") return { page, table, key: first };
  if (page === "seat" && first) return { page, table, seatKey: first, key: second };
  return parseReplay(path) ?? { page: "unknown" };
}

export function hrefOf(to: Route): string {
  if (to.page === "regulars") return `#/${to.path}`;
  if (to.page === "operator") return `#/operator${to.path && "/"}${to.path}`;
  if (to.page === "room") return `#/room/${to.room}${to.path && "/"}${to.path}`;
  if (to.page === "sheet" && to.sheet) return `#/sheet/${to.sheet}${to.key ? `/${to.key}` : ""}`;
  if (to.page === "records" && to.line) return `#/records/${to.line}`;
  if (to.page === "game") {
    const { table, number, key } = to.game;
    return `#/game/${table}/${number}${key ? `/${key}` : ""}`;
  }
  if (!("table" in to)) return to.page === "home" ? "#/" : `#/${to.page}`;
  const parts = [to.page, to.table, to.page === "seat" && to.seatKey, to.key];
  return `#/${parts.filter(Boolean).join("/")}`;
}

export function urlOf(to: Route): string {
  return `${location.origin}${location.pathname}${hrefOf(to)}`;
}

export const route = signal(parse(location.hash));

/** The fragment of a link that led to "members only", to go on to after logging in. */
export const wantedBeforeLogin = signal<string | null>(null);

addEventListener("hashchange", () => {
  route.value = parse(location.hash);
  scrollTo(0, 0);
});

export function go(to: Route): void {
  location.hash = hrefOf(to);
}
