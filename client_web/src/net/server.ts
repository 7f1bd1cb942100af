import { signal } from "@preact/signals";
import type * as P from "../generated/protocol";
import { PROTOCOL_VERSION } from "../generated/rules";
import { randomHex } from "../platform/random";
import { load, save } from "../platform/storage";
import { type Incoming, type Outgoing, Socket } from "./socket";

export type Reason = P.Error["reason"];
export type TableMessage = P.Snapshot | P.Change | P.Chat;
type Request = Exclude<Outgoing, P.Hello | P.Ping>;
type WithoutId<R> = R extends Request ? Omit<R, "id"> : never;
type Question = WithoutId<Request>;

interface Answers {
  open: P.Opened;
  quick_match: P.Opened;
  get_lobby: P.Lobby;
  enter: P.Entered;
  act: P.Snapshot | P.Change;
  say: P.Done;
  get_rows: P.Rows;
  get_review: P.Reviewed;
  get_receipts: P.Receipts;
}

/** Whoever follows a table. It enters anew on every connection. */
export interface Follower {
  enter(): void;
  dropped(reason: Reason): void;
  receive(message: TableMessage): void;
}

const TRY_AGAIN_MS = 2000;

function identity(): string {
  const secret = load<string>("secret") ?? randomHex(32);
  save("secret", secret);
  return secret;
}

function passesByItself(reason: Reason): boolean {
  if (reason.type === "over_limit") return reason.limit === "messages";
  return reason.type === "unavailable" || reason.type === "out_of_order";
}

/** Requests and their answers. A request outlives the connection it was first sent on. */
class Server {
  readonly status = signal<"connecting" | "online" | "lost">("connecting");
  /** Why the server turned down the connection itself, if it did. */
  readonly rejection = signal<Reason | null>(null);
  private clockOffset = 0;
  private follower: Follower | null = null;
  private readonly pending = new Map<string, { request: Request; settle(answer: never): void }>();
  private readonly socket = new Socket({
    opened: () => this.greet(),
    received: (message) => this.receive(message),
    lost: () => {
      this.status.value = "lost";
    },
  });

  connect(): void {
    this.socket.connect();
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  ask<T extends keyof Answers>(question: Question & { type: T }): Promise<Answers[T] | P.Error> {
    const request = { ...question, id: randomHex(8) } as Request;
    return new Promise((settle) => {
      this.pending.set(request.id, { request, settle });
      this.socket.send(request);
    });
  }

  /** Returns the way to stop, which leaves the table's open requests unanswered for good. */
  follow(follower: Follower): () => void {
    this.follower = follower;
    follower.enter();
    return () => {
      this.follower = null;
      this.pending.clear();
      // Only a closed socket tells the others that we have gone.
      this.socket.connect();
    };
  }

  private greet(): void {
    this.socket.send({ type: "hello", version: PROTOCOL_VERSION, secret: identity() });
    const unanswered = [...this.pending.values()];
    this.follower?.enter();
    for (const { request } of unanswered) {
      if (request.type === "enter") this.pending.delete(request.id);
      else this.socket.send(request);
    }
  }

  private receive(message: Incoming): void {
    switch (message.type) {
      case "welcome":
        this.clockOffset = message.now - Date.now();
        this.status.value = "online";
        this.rejection.value = null;
        break;
      case "pong":
        break;
      case "snapshot":
      case "change":
      case "chat":
        this.follower?.receive(message);
        if ("ack" in message && message.ack) this.settle(message.ack, message);
        break;
      case "error":
        this.refused(message);
        break;
      default:
        if ("id" in message && message.id) this.settle(message.id, message);
    }
  }

  private refused(error: P.Error): void {
    const { id, reason } = error;
    if (id === null) {
      if (this.status.value !== "online") this.rejection.value ??= reason;
      else if (reason.type === "table_broken") this.follower?.dropped(reason);
    } else if (this.follower && passesByItself(reason)) {
      // The same id and prompt make this safe even for a card.
      setTimeout(() => this.resend(id), TRY_AGAIN_MS);
    } else {
      this.settle(id, error);
    }
  }

  private resend(id: string): void {
    const waiting = this.pending.get(id);
    if (waiting) this.socket.send(waiting.request);
  }

  private settle(id: string, answer: Incoming): void {
    this.pending.get(id)?.settle(answer as never);
    this.pending.delete(id);
  }
}

export const server = new Server();
