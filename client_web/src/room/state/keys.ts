import { StoredMap } from "../../platform/storage";

/** The keys that this browser may need again. A personal key works once, so it is not among them. */
export const roomKeys = new StoredMap<{ join: string; direct: string }>("rooms", 100);

/** Forgets the key only if it is still the stored one. Another tab may have stored a newer one. */
export function forgetKey(room: string, key: string): void {
  for (const kind of ["join", "direct"] as const) {
    if (roomKeys.get(room)[kind] === key) roomKeys.update(room, { [kind]: undefined });
  }
}
