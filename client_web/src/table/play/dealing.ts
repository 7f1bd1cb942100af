// The dealing animation has one beat for each packet: three each, the skat, four each, three each.
export const SKAT_BEAT = 3;

export function beatOf(position: number, indexInHand: number): number {
  const packet = indexInHand < 3 ? 0 : indexInHand < 7 ? SKAT_BEAT + 1 : SKAT_BEAT + 4;
  return packet + position;
}
