// Offline copies: the last known state of sheets and rooms, shown when the server is unreachable.
import { effect } from "@preact/signals";
import { StoredMap } from "../platform/storage";
import { identity } from "./identity";
import { server } from "./server";

/** Keyed by the page's address. Copies with a `title` are listed on the start page. */
const copies = new StoredMap<{ title: string; data: unknown }>("copies", 12);

export function keepCopy(href: string, data: unknown, title?: string): void {
  // Another tab may have just logged out, and deleted this person's copies.
  if (identity() === server.secret.peek()) copies.update(href, { data, title });
}

export function dropCopy(href: string): void {
  copies.remove(href);
}

export function titledCopies(): { href: string; title: string }[] {
  return copies.entries().flatMap(([href, { title }]) => (title ? [{ href, title }] : []));
}

/** Calls `use` with the copy whenever the connection is lost. Returns a function to stop that. */
export function whenLostUseCopy<T>(href: string, use: (data: T) => void): () => void {
  return effect(() => {
    const data = server.status.value === "lost" && copies.get(href).data;
    if (data) queueMicrotask(() => use(data as T));
  });
}
