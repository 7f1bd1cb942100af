import { signal } from "@preact/signals";
import { server } from "../net/server";

const tick = signal(0);
setInterval(() => tick.value++, 1000);

/** Whole seconds since a time on the server's clock. A calling component redraws each second. */
export function secondsSince(serverTime: number): number {
  tick.value;
  return Math.max(0, Math.floor((server.now() - serverTime) / 1000));
}

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** A calling component redraws each second. */
export function secondsUntil(serverTime: number): number {
  tick.value;
  return Math.max(0, Math.ceil((serverTime - server.now()) / 1000));
}
