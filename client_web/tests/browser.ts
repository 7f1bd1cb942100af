// The least of a browser that the client's logic needs. It is loaded before every test file.
import { decode, encode } from "@msgpack/msgpack";

export const stored = new Map<string, string>();
export const fullStorages = new Set<object>();

/** Stands in for WebSocket. A test plays the server through `FakeSocket.latest`. */
export class FakeSocket {
  static readonly OPEN = 1;
  static latest: FakeSocket;
  readonly readyState = FakeSocket.OPEN;
  readonly sent: { type: string; id?: string }[] = [];
  onopen?: () => Promise<void>;
  onmessage?: (event: { data: Uint8Array }) => void;
  onclose?: (event: { code: number }) => void;

  constructor(readonly url: string) {
    FakeSocket.latest = this;
  }

  send(data: Uint8Array): void {
    this.sent.push(decode(data) as { type: string });
  }

  close(): void {}

  deliver(message: object): void {
    this.onmessage?.({ data: encode(message) });
  }
}

/** Lets every promise that can settle do so. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

function storageOn(items: Map<string, string>) {
  const methods = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem(key: string, value: string) {
      if (fullStorages.has(this)) throw new Error("QuotaExceededError");
      items.set(key, value);
    },
    removeItem: (key: string) => items.delete(key),
  };
  return new Proxy(methods, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  });
}

const globals = {
  window: { localStorage: storageOn(stored), sessionStorage: storageOn(new Map()) },
  document: { hidden: false, addEventListener() {} },
  location: { origin: "http://skat.test", pathname: "/", hash: "" },
  history: { state: null },
  navigator: { languages: ["en-GB"] },
  addEventListener() {},
  matchMedia: () => ({ matches: false, addEventListener() {} }),
  fetch: async () => ({ ok: true, json: async () => ({}) }),
  WebSocket: FakeSocket,
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value });
}
