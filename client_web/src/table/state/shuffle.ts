// The published shuffle, written a second time so that the page need not trust the server's.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Card, Deal, Proof } from "../../generated/protocol";
import { DECK } from "../../generated/rules";

export function sha256Of(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function dealFrom({ seed, entropy }: Proof): Deal {
  let number = BigInt(`0x${sha256Of(`vorhand-deal-1:${seed}:${entropy.join(",")}`)}`);
  const rest: Card[] = [...DECK];
  const pack: Card[] = [];
  while (rest.length > 0) {
    const size = BigInt(rest.length);
    pack.push(...rest.splice(Number(number % size), 1));
    number /= size;
  }
  const hands: Card[][] = [[], [], []];
  const dealEach = (count: number) => {
    for (const hand of hands) hand.push(...pack.splice(0, count));
  };
  dealEach(3);
  const skat = pack.splice(0, 2);
  dealEach(4);
  dealEach(3);
  return { hands, skat };
}
