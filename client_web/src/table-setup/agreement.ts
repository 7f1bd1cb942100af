// Nobody is dealt into rules, or a stake, that they have not seen.

import { signal } from "@preact/signals";
import type { Options, View } from "../generated/protocol";
import { StoredMap } from "../platform/storage";
import { areSameRules, USUAL_TERMS } from "../ui/rules/rule-sets";

export type Terms = Pick<Options, "rules" | "scoring" | "stake"> & { target?: number | null };

const store = new StoredMap<{ terms: Terms }>("terms", 100);

export function areSameTerms(one: Terms, other: Terms): boolean {
  const isSameCount = one.scoring === other.scoring && one.stake === other.stake;
  const isSameEnd = one.scoring !== "bierlachs" || (one.target ?? null) === (other.target ?? null);
  return isSameCount && isSameEnd && areSameRules(one.rules, other.rules);
}

export function areUsual(terms: Terms): boolean {
  return areSameTerms(terms, USUAL_TERMS);
}

export function rememberTerms(table: string, { rules, scoring, stake, target }: Terms): void {
  store.update(table, { terms: { rules, scoring, stake, target } });
}

/** The terms that this browser has agreed to at one table. */
export class Agreement {
  readonly known = signal<Terms | undefined>(undefined);

  constructor(private readonly table: string) {
    this.known.value = store.get(table).terms;
  }

  get terms(): Terms {
    return this.known.value ?? USUAL_TERMS;
  }

  agreeTo(terms: Terms): void {
    rememberTerms(this.table, terms);
    this.known.value = terms;
  }

  /** Whether the player has yet to agree. Never in a tournament, whose room has shown the terms. */
  isDue({ seat, options, tournament, phase }: View): boolean {
    const isAsked = seat !== null && !tournament && (phase === "waiting" || phase === "result");
    return isAsked && !areSameTerms(this.terms, options);
  }
}
