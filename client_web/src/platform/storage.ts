// Browsers may refuse storage (blocked cookies, a full disk). Then the tab's own storage is tried,
// and failing that, values last as long as the page.
const AREAS = ["localStorage", "sessionStorage"] as const;
const unsaved = new Map<string, unknown>();

export function load<T>(key: string): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  for (const area of AREAS) {
    try {
      const stored = window[area].getItem(`vorhand.${key}`);
      if (stored !== null) return JSON.parse(stored);
    } catch {}
  }
  return undefined;
}

export function save(key: string, value: unknown): void {
  unsaved.delete(key);
  for (const area of AREAS) {
    try {
      window[area].setItem(`vorhand.${key}`, JSON.stringify(value));
      if (area === "localStorage") return;
    } catch {}
  }
  unsaved.set(key, value);
}

export function remove(key: string): void {
  unsaved.delete(key);
  for (const area of AREAS) {
    try {
      window[area].removeItem(`vorhand.${key}`);
    } catch {}
  }
}

/** Whether local storage refused a key with this prefix, so that closing the tab would lose it. */
export function hasUnsaved(prefix: string): boolean {
  return [...unsaved.keys()].some((key) => key.startsWith(prefix));
}

/** The values of all keys that start with `prefix`. */
export function loadAll<T>(prefix: string): T[] {
  const keys = new Set(unsaved.keys());
  for (const area of AREAS) {
    try {
      for (const key of Object.keys(window[area])) keys.add(key.replace(/^vorhand\./, ""));
    } catch {}
  }
  return [...keys].flatMap((key) => (key.startsWith(prefix) && load<T>(key)) || []);
}

/** Keeps the latest `capacity` records. It rereads every time, because tabs share it. */
export class StoredMap<T extends object> {
  constructor(
    private readonly name: string,
    private readonly capacity: number,
  ) {}

  get(id: string): Partial<T> {
    return this.entries().find(([key]) => key === id)?.[1] ?? {};
  }

  update(id: string, fields: Partial<T>): void {
    const others = this.entries().filter(([key]) => key !== id);
    save(this.name, [...others, [id, { ...this.get(id), ...fields }]].slice(-this.capacity));
  }

  remove(id: string): void {
    const others = this.entries().filter(([key]) => key !== id);
    save(this.name, others);
  }

  /** Ordered from the least to the most recently updated. */
  entries(): [string, Partial<T>][] {
    return load(this.name) ?? [];
  }
}
