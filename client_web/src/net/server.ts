import { signal } from "@preact/signals";
import type * as P from "../generated/protocol";
import { PROTOCOL_VERSION, USUAL_SWITCHES } from "../generated/rules";
import { randomHex } from "../platform/random";
import { adoptSecret, dropSecret, identity, restoreIdentity } from "./identity";
import { type Incoming, type Outgoing, Socket } from "./socket";

export type Reason = P.Error["reason"];

type Request = Exclude<Outgoing, P.Hello | P.Ping>;
type WithoutId<R> = R extends Request ? Omit<R, "id"> : never;
export type RequestType = keyof P.Answers;
/** A request without its id, which `ask` adds. */
export type Question<T extends RequestType = RequestType> = WithoutId<Request> & { type: T };
export type AnswerTo<T extends RequestType> = P.Answers[T] | P.Error;

/** A table, score sheet or room on screen, which the server keeps up to date. */
export interface Follower {
  /** Asks the server for the updates. Called at once, and again on every new connection. */
  enter(): void;
  /** Sees every message, those for other followers too. */
  receive(message: Incoming): void;
}

const RETRY_AFTER_LIMIT_MS = 1000;
const RETRY_AFTER_OUTAGE_MS = 2000;

/** How long to wait before a refused request is sent again. Null if the asker gets the refusal. */
function retryDelay(reason: Reason, request: Request, isFollowing: boolean): number | null {
  if (reason.type === "over_limit") {
    // A hint is not retried: by then it might be for another move.
    const canWait = reason.limit === "analyses" && request.type !== "get_hint";
    return reason.limit === "messages" || canWait ? RETRY_AFTER_LIMIT_MS : null;
  }
  // A page that follows a table, sheet or room waits out a store outage. Others show the error.
  const isOutage = reason.type === "unavailable" || reason.type === "out_of_order";
  return isOutage && isFollowing ? RETRY_AFTER_OUTAGE_MS : null;
}

export function isError(answer: { type: string }): answer is P.Error {
  return answer.type === "error";
}

/** Requests and their answers. A request outlives the connection it was first sent on. */
export class Server {
  readonly status = signal<"connecting" | "online" | "lost">("connecting");
  /** Why the server turned down the connection itself, if it did. */
  readonly rejection = signal<Reason | null>(null);
  /** The secret with which the socket has said hello. */
  readonly secret = signal(identity());
  /** Why the session ended, unless this tab ended it. */
  readonly signedOut = signal<Reason | null>(null);
  readonly hasExpert = signal(true);
  readonly switches = signal<P.Switches>(USUAL_SWITCHES);
  readonly isOperator = signal(false);
  readonly notices = signal<NonNullable<P.Welcome["notices"]>>([]);
  readonly sanctions = signal<Partial<P.Sanctions>>({});
  private readonly idPrefix = randomHex(6);
  private idsGiven = 0;
  /** Where phones reach the server, if this browser runs on its machine. */
  readonly networkAddress = signal<string | null>(null);
  private clockOffset = 0;
  private hasPeers = false;
  private readonly followers = new Set<Follower>();
  private readonly pending = new Map<string, { request: Request; settle(answer: never): void }>();
  private readonly socket = new Socket({
    prepare: restoreIdentity,
    opened: () => this.greet(),
    received: (message) => this.receive(message),
    lost: () => {
      this.status.value = "lost";
    },
  });

  /** `table` is the one that the page opens with, if any. */
  connect(table?: string): void {
    if (table) this.socket.setRouteFor(table);
    this.socket.connect();
  }

  become(secret: string): void {
    adoptSecret(secret);
    this.adoptStoredSecret();
  }

  endSession(): void {
    dropSecret(this.secret.value);
    this.adoptStoredSecret();
  }

  /** Reconnects if the stored secret has changed, so that all tabs are the same person. */
  adoptStoredSecret(): void {
    if (identity() === this.secret.value) return;
    this.socket.connect();
    this.secret.value = identity();
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  /**
   * Sends the request until it is answered, again after reconnecting and after temporary refusals.
   * Once `signal` is aborted the promise never settles, so no outdated answer is acted on.
   */
  ask<T extends RequestType>(
    question: Question<T>,
    { id = this.newId(), signal }: { id?: string; signal?: AbortSignal } = {},
  ): Promise<AnswerTo<T>> {
    const request = { ...question, id } as Request;
    return new Promise((settle) => {
      if (signal?.aborted) return;
      signal?.addEventListener("abort", () => this.pending.delete(id));
      this.pending.set(request.id, { request, settle });
      this.socket.send(request);
    });
  }

  /** Returns a function that stops following. */
  follow(follower: Follower): () => void {
    this.followers.add(follower);
    follower.enter();
    return () => this.followers.delete(follower);
  }

  /** Call it before following a table, so that its players meet on one server. */
  goToTable(table: string): void {
    this.socket.setRouteFor(table);
    this.changeRoute();
  }

  /** Reconnects, since a table notices a departure only by a closed socket. Drops open requests. */
  leaveTable(): void {
    this.pending.clear();
    this.socket.connect();
  }

  private changeRoute(): void {
    if (this.hasPeers && !this.socket.isOnRoute) this.socket.connect();
  }

  /** Ids are stored with the moves, and sequential ids take far less space than random ones. */
  private newId(): string {
    return this.idPrefix + (this.idsGiven++).toString(36);
  }

  private greet(): void {
    this.secret.value = identity();
    this.socket.send({ type: "hello", version: PROTOCOL_VERSION, secret: this.secret.value });
    const unanswered = [...this.pending.values()];
    for (const follower of this.followers) follower.enter();
    for (const { request } of unanswered) {
      // The followers have just sent new requests in place of these.
      if (/^(enter$|follow_)/.test(request.type)) this.pending.delete(request.id);
      else this.socket.send(request);
    }
  }

  private receive(message: Incoming): void {
    for (const follower of this.followers) follower.receive(message);
    switch (message.type) {
      case "welcome":
        this.clockOffset = message.now - Date.now();
        this.hasExpert.value = message.has_expert ?? true;
        this.switches.value = message.switches ?? USUAL_SWITCHES;
        this.isOperator.value = message.is_operator ?? false;
        this.notices.value = message.notices ?? [];
        this.sanctions.value = message.sanctions ?? {};
        this.networkAddress.value = message.network_address ?? null;
        this.status.value = "online";
        this.rejection.value = null;
        this.hasPeers = message.has_peers ?? false;
        this.changeRoute();
        break;
      case "sanctions":
        this.sanctions.value = message;
        break;
      case "snapshot":
      case "change":
        if (message.ack) this.settle(message.ack, message);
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
    } else {
      const request = this.pending.get(id)?.request;
      const delay = request && retryDelay(reason, request, this.followers.size > 0);
      // The id stays the same, so the server cannot carry out the request twice.
      if (delay) setTimeout(() => this.resend(id), delay);
      else this.settle(id, error);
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
