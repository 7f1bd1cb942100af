// Routes live in the fragment, which browsers never send, so keys stay out of every log.
import { signal } from "@preact/signals";
import { server } from "../net/server";

const ID = "[0-9a-f]{20}";
const KEY = String.raw`[\w-]{22,128}`;
const PATTERNS = {
  table: ID,
  sheet: ID,
  room: ID,
  season: ID,
  group: ID,
  key: KEY,
  seatKey: KEY,
  profile: String.raw`[\w-]{22}`,
  number: String.raw`[1-9]\d{0,8}`,
  line: String.raw`\d+`,
  /** The rest of the address, which the page reads for itself. */
  path: String.raw`[\w/-]*`,
};
type Part = keyof typeof PATTERNS;

interface Address {
  /** What follows the page's name, as in `#/t/TABLE/KEY`. A question mark makes a part optional. */
  parts?: readonly (Part | `${Part}?`)[];
  /** Shown to guests too, on a server for members only. */
  isOpen?: true;
}

/** Every page. The compiler checks that `app.tsx` has a component for each. */
const ROUTES = {
  home: {},
  guide: { isOpen: true },
  learn: { parts: ["path?"] },
  t: { parts: ["table", "key?"] },
  show: { parts: ["table", "key?"] },
  seat: { parts: ["table", "seatKey", "key?"] },
  game: { parts: ["table", "number", "key?"] },
  records: { parts: ["line?"] },
  sheet: { parts: ["sheet?", "key?"] },
  calculator: { isOpen: true },
  "cheat-sheet": { isOpen: true },
  disputes: { isOpen: true },
  rooms: {},
  daily: {},
  room: { parts: ["room", "path?"] },
  groups: { parts: ["path?"] },
  group: { parts: ["group", "path?"] },
  "sign-up": { parts: ["key?"], isOpen: true },
  "log-in": { isOpen: true },
  recover: { isOpen: true },
  account: { isOpen: true },
  profile: {},
  player: { parts: ["profile"] },
  ratings: {},
  seasons: {},
  season: { parts: ["season"] },
  operator: { parts: ["path?"], isOpen: true },
  unknown: {},
} as const satisfies Record<string, Address>;

export type Page = keyof typeof ROUTES;
type PartsOf<P extends Page> = (typeof ROUTES)[P] extends { parts: readonly (infer Each)[] }
  ? Each
  : never;
export type Route<P extends Page = Page> = P extends Page
  ? { page: P } & Record<PartsOf<P> & Part, string> & {
        [Each in Part as `${Each}?` extends PartsOf<P> ? Each : never]?: string;
      }
  : never;
export type TableRoute = Route<"t" | "show" | "seat">;

/** The pages for play with real cards. */
export const TOOLS = ["sheet", "calculator", "cheat-sheet", "disputes"] as const;
export type Tool = (typeof TOOLS)[number];

const addressOf = (page: Page): Address => ROUTES[page];
const nameOf = (part: string) => part.replace("?", "") as Part;

function patternOf(page: Page): RegExp {
  const parts = (addressOf(page).parts ?? []).reduceRight((later, part) => {
    const name = nameOf(part);
    return `(?:/(?<${name}>${PATTERNS[name]})${later})${name === part ? "" : "?"}`;
  }, "");
  return new RegExp(`^${page === "home" ? "" : page}${parts}/?$`);
}

export function parse(hash: string): Route {
  const address = hash.replace(/^#\/?/, "");
  for (const page of Object.keys(ROUTES) as Page[]) {
    const match = patternOf(page).exec(address);
    if (match) return { page, ...match.groups } as Route;
  }
  return { page: "unknown" };
}

export function hrefOf(to: Route): string {
  const values: Partial<Record<Part | "page", string>> = to;
  const parts = (addressOf(to.page).parts ?? []).map((part) => values[nameOf(part)]);
  return `#/${[to.page !== "home" && to.page, ...parts].filter(Boolean).join("/")}`;
}

export function isOpenToGuests({ page }: Route): boolean {
  return addressOf(page).isOpen ?? false;
}

const OWN_MACHINE = /^https?:\/\/(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(?=$|[:/])/;

export function opensOnlyHere(url: string): boolean {
  return OWN_MACHINE.test(url);
}

/** A link for others to open. */
export function urlOf(to: Route): string {
  const address = server.networkAddress.value;
  const origin = address
    ? location.origin.replace(OWN_MACHINE, `http://${address}`)
    : location.origin;
  return `${origin}${location.pathname}${hrefOf(to)}`;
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
