import { computed, signal } from "@preact/signals";
import type { Card, Review, View } from "../../generated/protocol";
import { type Follower, type Reason, server } from "../../net/server";
import type { Incoming } from "../../net/socket";
import type { Move, OfferedMove, Prompt, TurnMove } from "../../net/types";
import { dismissNotice, notifyRefusal } from "../../state/notice";
import type { TableRoute } from "../../state/route";
import { Agreement, areSameTerms, type Terms } from "../../table-setup/agreement";
import { noteIfFinished } from "../../table-setup/finished";
import { Chat } from "./chat";
import { entropyForNextDeal, recordDeal } from "./fairness";
import { Hand } from "./hand";
import { Keys } from "./keys";
import { announceChat, announceFrame } from "./narration";
import { type Frame, Pacer } from "./pacer";
import { Remarks } from "./remarks";
import { Rows } from "./rows";
import { soundFrame } from "./voices";

/** Moves that mean the same whatever else has changed, so a stale one may be sent again. */
const REPEATABLE: Move["type"][] = [
  "ready",
  "sit",
  "reclaim",
  "use_seat_link",
  "come_back",
  "add_computer",
  "kontra",
];

/** One visit to a table: what is on screen, and the moves that answer it. */
export class Table implements Follower {
  readonly id: string;
  readonly keys: Keys;
  readonly agreement: Agreement;
  readonly remarks: Remarks;
  readonly hand: Hand = new Hand(this);
  readonly rows = new Rows();
  readonly chat = new Chat();
  readonly pacer = new Pacer((frame, previous) => this.shown(frame, previous));
  readonly hasView = computed(() => this.pacer.frame.value !== null);
  /** Why the table cannot be entered. */
  readonly failure = signal<Reason | null>(null);
  /** The series' last game, kept on screen when someone else has already asked for a rematch. */
  readonly unreadFinale = signal<Review | null>(null);
  /** The turn move on its way to the server. */
  protected readonly sent = signal<{ prompt: Prompt; move: TurnMove } | null>(null);
  private readonly pendingOffers = new Set<string>();
  /** The server's latest view, which the screen may still be catching up with. */
  private latest: View | null = null;

  constructor(readonly route: TableRoute) {
    this.id = route.table;
    this.remarks = new Remarks(route.table);
    this.keys = new Keys(route);
    this.agreement = new Agreement(route.table);
  }

  /** Follows the table until the returned function is called. */
  visit(): () => void {
    server.goToTable(this.id);
    const unfollow = server.follow(this);
    return () => {
      unfollow();
      server.leaveTable();
      this.pacer.stop();
    };
  }

  get frame(): Frame {
    const frame = this.pacer.frame.value;
    if (frame === null) throw new Error("The table has no view yet.");
    return frame;
  }

  get view(): View {
    return this.frame.view;
  }

  /** The question on screen, unless it has been answered. */
  get prompt(): Prompt | null {
    return this.sent.value ? null : this.view.prompt;
  }

  get pendingCard(): Card | null {
    const { prompt, move } = this.sent.value ?? {};
    const isPlay = prompt?.type === "card_prompt" && move?.type === "play";
    return isPlay && prompt.cards.includes(move.card) ? move.card : null;
  }

  async enter(): Promise<void> {
    const answer = await server.ask({ type: "enter", table: this.id, key: this.keys.toEnter });
    this.failure.value = answer.type === "error" ? answer.reason : null;
    if (answer.type === "entered") this.keys.learn(answer.watch_key);
  }

  receive(message: Incoming): void {
    if (message.type === "error" && message.id === null) {
      const isGone = ["table_broken", "no_such_table"].includes(message.reason.type);
      if (isGone) this.failure.value = message.reason;
    }
    if (message.type === "chat") {
      const fresh = this.chat.receive(message);
      if (this.latest) announceChat(this.latest, fresh);
    }
    if (message.type !== "snapshot" && message.type !== "change") return;
    const before = this.latest;
    const view =
      message.type === "snapshot" ? message.view : before && { ...before, ...message.fields };
    if (view === null) return;
    this.latest = view;
    recordDeal(this.id, view);
    void this.keys.fetchIfMissing(view);
    const isRematch = before?.phase === "finished" && view.phase === "waiting";
    if (isRematch && !this.pendingOffers.has("rematch")) this.unreadFinale.value = before.review;
    if (view.phase !== "waiting") this.unreadFinale.value = null;
    this.pacer.push(view);
    if (this.startsByItself(view)) void this.ready(view);
  }

  /** Answers the prompt that the player saw, which need not be the server's latest. */
  async answer(move: TurnMove, prompt = this.prompt): Promise<void> {
    if (prompt === null) return;
    const sent = { prompt, move };
    if (prompt.id === this.view.prompt?.id) this.sent.value = sent;
    dismissNotice();
    const answer = await server.ask({ type: "act", prompt: prompt.id, move });
    if (answer.type !== "error") return;
    if (this.sent.value === sent) this.sent.value = null;
    notifyRefusal(answer.reason);
  }

  /** Sends a move that `view` offers, and returns whether the server accepted it. */
  async act(move: OfferedMove, view = this.view): Promise<boolean> {
    if (this.pendingOffers.has(move.type)) return false;
    this.pendingOffers.add(move.type);
    const answer = await server.ask({ type: "act", prompt: view.offers_id, move });
    this.pendingOffers.delete(move.type);
    if (answer.type !== "error") return true;

    const { reason } = answer;
    const latest = this.latest ?? view;
    const isOffered = latest.offers.includes(move.type);
    const hasMovedOn = reason.type === "stale" && latest.offers_id !== view.offers_id;
    // A `ready` must not carry over to a later deal, whose result nobody has read.
    const isSameDeal = latest.deal === view.deal || !["ready", "kontra"].includes(move.type);
    const isAsSeen = isSameDeal && areSameTerms(latest.options, view.options);
    if (hasMovedOn && isOffered && isAsSeen && REPEATABLE.includes(move.type)) {
      return this.act(move, latest);
    }
    // Another tab may have been quicker to say `ready`.
    if (move.type !== "ready" || isOffered) notifyRefusal(reason);
    return false;
  }

  ready(view = this.view): Promise<boolean> {
    return this.act({ type: "ready", entropy: entropyForNextDeal(this.id, view) }, view);
  }

  agreeTo(terms: Terms): void {
    this.agreement.agreeTo(terms);
    if (this.latest && this.startsByItself(this.latest)) void this.ready(this.latest);
  }

  private startsByItself(view: View): boolean {
    const isAway = view.seats[view.seat ?? -1]?.stand_in || this.route.page !== "t";
    const isAsked = view.phase === "waiting" && view.offers.includes("ready");
    return isAsked && !isAway && !this.agreement.isDue(view) && this.unreadFinale.value === null;
  }

  protected shown(frame: Frame, previous: Frame | null): void {
    if (this.sent.value?.prompt.id !== frame.view.prompt?.id) this.sent.value = null;
    this.rows.follow(frame.view);
    if (this.route.page !== "t") return;
    announceFrame(frame, previous);
    soundFrame(frame, previous);
    this.remarks.follow(frame, previous);
    noteIfFinished(this.id, frame.view);
    this.hand.follow(frame, previous);
  }
}
