import { computed, signal } from "@preact/signals";
import type { Card, View } from "../../generated/protocol";
import type { Game, Order, Prompt, TurnMove } from "../../net/types";
import { notify } from "../../state/notice";
import { settings } from "../../state/settings";
import { explain } from "../../text/refusals";
import type { Frame } from "./pacer";
import { sortedFor } from "./sorting";
import { orderOf } from "./view-facts";

const DISCARDS = 2;

/** What the hand needs of its table. */
interface HandsTable {
  readonly frame: Frame;
  readonly view: View;
  readonly prompt: Prompt | null;
  readonly pendingCard: Card | null;
  answer(move: TurnMove): Promise<void>;
}

/** The viewer's cards: their order, which are raised, and what a tap on one means. */
export class Hand {
  /** The game that the player is thinking of. */
  readonly gameInMind = signal<Game | null>(null);
  /** Raised cards: the discards, or one awaiting its confirmation, its turn or its new place. */
  readonly raised = signal<Card[]>([]);
  /** The cards that an open hint is about. */
  readonly advised = signal<Card[]>([]);
  /** While set, taps move cards instead of playing them. */
  readonly isArranging = signal(false);
  private readonly ownOrder = signal<Card[] | null>(null);

  readonly cards = computed(() => {
    const { view, interlude } = this.table.frame;
    const held = view.hand.filter((card) => card !== this.table.pendingCard);
    const own = this.ownOrder.value;
    if (own) return [...new Set([...own.filter((card) => held.includes(card)), ...held])];
    const game = this.sortedBy;
    return game === null || interlude === "dealing" ? held : sortedFor(game, held);
  });

  constructor(private readonly table: HandsTable) {}

  /** Null while the cards are arranged by hand, or left as dealt. */
  get sortedBy(): Order | null {
    if (this.ownOrder.value || settings.value.order === "unsorted") return null;
    return this.gameInMind.value ?? orderOf(this.table.view);
  }

  sortFor(game: Game | null): void {
    this.gameInMind.value = game;
    if (settings.value.order !== "unsorted") this.ownOrder.value = null;
  }

  move(card: Card, index: number): void {
    const others = this.cards.value.filter((other) => other !== card);
    this.ownOrder.value = [...others.slice(0, index), card, ...others.slice(index)];
  }

  arrange(isArranging: boolean): void {
    this.isArranging.value = isArranging;
    this.raised.value = [];
  }

  /** `isDeliberate` is for a drag onto the table, which needs no confirmation. */
  choose(card: Card, isDeliberate = false): void {
    const { prompt, view, frame } = this.table;
    const [first] = this.raised.value;
    if (this.isArranging.value) {
      if (first) this.move(first, this.cards.value.indexOf(card));
      this.raised.value = first ? [] : [card];
    } else if (prompt?.type === "declare_prompt") {
      this.toggle(card, DISCARDS);
    } else if (prompt?.type === "lay_away_prompt") {
      if (prompt.cards.includes(card)) this.toggle(card, DISCARDS);
      else notify(explain({ type: "jack_pushed" }));
    } else if (prompt?.type === "exchange_prompt") {
      this.toggle(card, view.hand.length);
    } else if (prompt?.type === "card_prompt") {
      const needsSecondTap = settings.value.confirmCards && !isDeliberate && first !== card;
      if (needsSecondTap && prompt.cards.includes(card)) this.raised.value = [card];
      else this.play(card);
    } else if (view.phase === "playing" && view.seat !== null) {
      if (settings.value.preselect) this.toggle(card, 1);
      else if (!frame.interlude && view.turn !== view.seat) {
        notify(explain({ type: "not_your_turn" }));
      }
    }
  }

  follow({ view, happenings }: Frame, previous: Frame | null): void {
    const isNewDeal = view.deal !== previous?.view.deal;
    if (isNewDeal) this.ownOrder.value = null;
    if (isNewDeal || happenings.some(({ type }) => type === "declared" || type === "ramsch")) {
      this.sortFor(null);
      this.arrange(false);
    }
    // Cards raised to be passed on must not count as chosen for the first trick.
    if (view.phase === "playing" && previous?.view.phase === "preparing") this.raised.value = [];
    const [chosen] = this.raised.value;
    const { prompt } = this.table;
    const isNewTurn = prompt?.type === "card_prompt" && prompt.id !== previous?.view.prompt?.id;
    if (happenings.some(({ type }) => type === "taken_back")) {
      this.raised.value = [];
    } else if (chosen && isNewTurn && !this.isArranging.value) {
      this.raised.value = [];
      if (prompt.cards.includes(chosen)) this.play(chosen);
    }
  }

  /** An illegal card is sent too, since the server's refusal explains why it cannot be played. */
  private play(card: Card): void {
    this.raised.value = [];
    void this.table.answer({ type: "play", card });
  }

  private toggle(card: Card, atMost: number): void {
    const others = this.raised.value.filter((other) => other !== card);
    this.raised.value = this.raised.value.includes(card)
      ? others
      : [...others, card].slice(-atMost);
  }
}
