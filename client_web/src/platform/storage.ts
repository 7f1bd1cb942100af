// Browsers may refuse storage (blocked cookies, a full disk). Then the tab's own storage is tried,
// and failing that, values last as long as the page.
// The tab's own comes first: it holds a key only if local storage refused the latest value.
const AREAS = ["sessionStorage", "localStorage"] as const;
const unsaved = new Map<string, unknown>();

function succeeds(use: () => void): boolean {
  try {
    use();
    return true;
  } catch {
    return false;
  }
}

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
  const [name, json] = [`vorhand.${key}`, JSON.stringify(value)];
  if (succeeds(() => window.localStorage.setItem(name, json))) {
    succeeds(() => window.sessionStorage.removeItem(name));
  } else if (!succeeds(() => window.sessionStorage.setItem(name, json))) unsaved.set(key, value);
}

export function remove(key: string): void {
  unsaved.delete(key);
  for (const area of AREAS) succeeds(() => window[area].removeItem(`vorhand.${key}`));
}

function keysIn(areas: readonly (typeof AREAS)[number][], prefix: string): string[] {
  const keys = [...unsaved.keys()];
  for (const area of areas) succeeds(() => keys.push(...Object.keys(window[area])));
  const bare = new Set(keys.map((key) => key.replace(/^vorhand\./, "")));
  return [...bare].filter((key) => key.startsWith(prefix));
}

/** Whether local storage refused a key with this prefix, so that closing the tab would lose it. */
export function hasUnsaved(prefix: string): boolean {
  return keysIn(["sessionStorage"], prefix).length > 0;
}

/** The values of all keys that start with `prefix`. */
export function loadAll<T>(prefix: string): T[] {
  return keysIn(AREAS, prefix).flatMap((key) => load<T>(key) || []);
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
