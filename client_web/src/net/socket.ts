import { decode, encode } from "@msgpack/msgpack";
import type { Messages } from "../generated/protocol";
import { randomHex } from "../platform/random";

export type Incoming = Messages["from_server"];
export type Outgoing = Messages["from_client"];

const SERVER_RESTARTING = 1012;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 6000;
const PING_AFTER_MS = 15_000;
const PING_AFTER_SENDING_MS = 2500;
const GIVE_UP_AFTER_MS = 8000;
/** A route is only the start of a table's id, to keep the whole id out of proxies' logs. */
const ROUTE_LENGTH = 4;

interface Listener {
  /** Runs while the socket opens. If it rejects, this attempt to connect fails. */
  prepare(): Promise<void>;
  opened(): void;
  received(message: Incoming): void;
  lost(): void;
}

/** A WebSocket that reconnects by itself, and notices when it has died without closing. */
export class Socket {
  private current: WebSocket | null = null;
  private isOpen = false;
  private failures = 0;
  /** How sure we are of the connection: just heard from, awaiting an answer, or pinged. */
  private health: "heard" | "awaiting" | "doubted" = "doubted";
  /** The only timer. It pings, gives up or reconnects. */
  private timer = 0;
  /** A proxy sends sockets of one route to one server. Without a table, any will do. */
  private route = randomHex(ROUTE_LENGTH / 2);
  private routeInUse = this.route;

  constructor(private readonly listener: Listener) {
    addEventListener("online", () => this.check());
    document.addEventListener("visibilitychange", () => this.check());
  }

  /** Takes effect with the next connection. */
  setRouteFor(table: string): void {
    this.route = table.slice(0, ROUTE_LENGTH);
  }

  get isOnRoute(): boolean {
    return this.route === this.routeInUse;
  }

  connect(): void {
    this.discard();
    this.routeInUse = this.route;
    const query = new URLSearchParams({ route: this.route });
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws?${query}`);
    socket.binaryType = "arraybuffer";
    const prepared = Promise.allSettled([this.listener.prepare()]);
    socket.onopen = async () => {
      const [{ status }] = await prepared;
      if (this.current !== socket) return;
      this.isOpen = status === "fulfilled";
      if (this.isOpen) this.listener.opened();
      else this.retry(false);
    };
    socket.onmessage = (event) => this.receive(decode(event.data) as Incoming);
    socket.onclose = (event) => this.retry(event.code === SERVER_RESTARTING);
    this.current = socket;
    this.doubt();
  }

  /** Drops the message if there is no connection: whoever needs an answer sends it again. */
  send(message: Outgoing): void {
    if (!this.isOpen || this.current?.readyState !== WebSocket.OPEN) return;
    this.current.send(encode(message, { ignoreUndefined: true }));
    if (this.health !== "heard") return;
    this.health = "awaiting";
    this.after(PING_AFTER_SENDING_MS, () => this.ping());
  }

  private receive(message: Incoming): void {
    if (message.type !== "error" && message.type !== "welcome") this.failures = 0;
    this.health = "heard";
    this.after(PING_AFTER_MS, () => this.ping());
    this.listener.received(message);
  }

  private check(): void {
    if (this.current === null) this.connect();
    else if (this.health !== "doubted") this.ping();
  }

  private ping(): void {
    this.doubt();
    this.send({ type: "ping" });
  }

  private doubt(): void {
    this.health = "doubted";
    this.after(GIVE_UP_AFTER_MS, () => this.retry(false));
  }

  private retry(atOnce: boolean): void {
    this.discard();
    this.listener.lost();
    const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    if (atOnce && this.failures === 1) this.connect();
    else this.after(ceiling * (0.5 + Math.random() / 2), () => this.check());
  }

  private discard(): void {
    const socket = this.current;
    if (socket === null) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.current = null;
    this.isOpen = false;
  }

  private after(milliseconds: number, step: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(step, milliseconds);
  }
}
