// What the server last said of a sheet or a room, to go on from when the page opens without it.
import { effect } from "@preact/signals";
import { StoredMap } from "../platform/storage";
import { identity } from "./identity";
import { server } from "./server";

/** By the address of the page. Those with a `title` are offered on the start page. */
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

/** Hands over the copy whenever the connection is found lost. Returns a function that stops it. */
export function whenLostUseCopy<T>(href: string, use: (data: T) => void): () => void {
  return effect(() => {
    const data = server.status.value === "lost" && copies.get(href).data;
    if (data) queueMicrotask(() => use(data as T));
  });
}
