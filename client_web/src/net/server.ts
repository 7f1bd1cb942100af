import { signal } from "@preact/signals";
import type * as P from "../generated/protocol";
import { PROTOCOL_VERSION, USUAL_SWITCHES } from "../generated/rules";
import { randomHex } from "../platform/random";
import { adoptSecret, dropSecret, identity, restoreIdentity } from "./identity";
import { type Incoming, type Outgoing, Socket } from "./socket";

export type Reason = P.Error["reason"];
export type TableMessage = P.Snapshot | P.Change | P.Chat;
type Request = Exclude<Outgoing, P.Hello | P.Ping>;
type WithoutId<R> = R extends Request ? Omit<R, "id"> : never;
export type Question = WithoutId<Request>;

export type Answers = P.Answers;

/** Whoever follows a table. It enters anew on every connection. */
export interface Follower {
  enter(): void;
  dropped(reason: Reason): void;
  receive(message: TableMessage): void;
}

/** Whoever follows something other than a table. It sees every message. */
export interface Subscriber {
  /** Called now, and on every new connection. */
  enter(): void;
  receive(message: Incoming): void;
}

const TRY_AGAIN_MS = 2000;

function passesByItself(reason: Reason): boolean {
  if (reason.type === "over_limit") return reason.limit === "messages";
  return reason.type === "unavailable" || reason.type === "out_of_order";
}

/** Requests and their answers. A request outlives the connection it was first sent on. */
class Server {
  readonly status = signal<"connecting" | "online" | "lost">("connecting");
  /** Why the server turned down the connection itself, if it did. */
  readonly rejection = signal<Reason | null>(null);
  /** The secret with which the socket has said hello. */
  readonly secret = signal(identity());
  /** Why a session ended that this tab did not end itself. */
  readonly signedOut = signal<Reason | null>(null);
  readonly hasExpert = signal(true);
  readonly switches = signal<P.Switches>(USUAL_SWITCHES);
  readonly isOperator = signal(false);
  readonly notices = signal<NonNullable<P.Welcome["notices"]>>([]);
  readonly sanctions = signal<Partial<P.Sanctions>>({});
  private clockOffset = 0;
  private follower: Follower | null = null;
  private readonly subscribers = new Set<Subscriber>();
  private readonly pending = new Map<string, { request: Request; settle(answer: never): void }>();
  private readonly socket = new Socket({
    prepare: restoreIdentity,
    opened: () => this.greet(),
    received: (message) => this.receive(message),
    lost: () => {
      this.status.value = "lost";
    },
  });

  connect(): void {
    this.socket.connect();
  }

  become(secret: string): void {
    adoptSecret(secret);
    this.followSecret();
  }

  endSession(): void {
    dropSecret(this.secret.value);
    this.followSecret();
  }

  /** All tabs of a browser are one person. */
  followSecret(): void {
    if (identity() === this.secret.value) return;
    this.socket.connect();
    this.secret.value = identity();
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  /** After the `signal`, the request is not sent again and stays unanswered for good. */
  ask<T extends keyof Answers>(
    question: Question & { type: T },
    { id = randomHex(8), signal }: { id?: string; signal?: AbortSignal } = {},
  ): Promise<Answers[T] | P.Error> {
    const request = { ...question, id } as Request;
    return new Promise((settle) => {
      if (signal?.aborted) return;
      signal?.addEventListener("abort", () => this.pending.delete(id));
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

  /** Returns the way to stop. */
  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    subscriber.enter();
    return () => this.subscribers.delete(subscriber);
  }

  private greet(): void {
    this.secret.value = identity();
    this.socket.send({ type: "hello", version: PROTOCOL_VERSION, secret: this.secret.value });
    const unanswered = [...this.pending.values()];
    this.follower?.enter();
    for (const subscriber of this.subscribers) subscriber.enter();
    for (const { request } of unanswered) {
      if (/^(enter$|follow_)/.test(request.type)) this.pending.delete(request.id);
      else this.socket.send(request);
    }
  }

  private receive(message: Incoming): void {
    for (const subscriber of this.subscribers) subscriber.receive(message);
    switch (message.type) {
      case "welcome":
        this.clockOffset = message.now - Date.now();
        this.hasExpert.value = message.has_expert ?? true;
        this.switches.value = message.switches ?? USUAL_SWITCHES;
        this.isOperator.value = message.is_operator ?? false;
        this.notices.value = message.notices ?? [];
        this.sanctions.value = message.sanctions ?? {};
        this.status.value = "online";
        this.rejection.value = null;
        break;
      case "sanctions":
        this.sanctions.value = message;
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
    if (reason.type === "not_allowed" && reason.because === "operator_only")
      this.isOperator.value = false;
    if (reason.type === "signed_out") {
      if (identity() === this.secret.value) this.signedOut.value = reason;
      this.endSession();
    } else if (id === null) {
      if (this.status.value !== "online") this.rejection.value ??= reason;
      else if (reason.type === "table_broken" || reason.type === "no_such_table")
        this.follower?.dropped(reason);
    } else if ((this.follower || this.subscribers.size > 0) && passesByItself(reason)) {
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
