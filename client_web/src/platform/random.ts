import { bytesToHex } from "@noble/hashes/utils.js";

/** Unlike `randomUUID`, `getRandomValues` also exists on plain-HTTP origins. */
export function randomHex(bytes: number): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(bytes)));
}
