import { signal } from "@preact/signals";
import refusals from "#text/room/refusals";
import type {
  ListPage,
  MyPart,
  Error as Refusal,
  RoomAct,
  RoomFollowed,
  RoomView,
} from "../../generated/protocol";
import { dropCopy, keepCopy, whenLostUseCopy } from "../../net/copies";
import { type Reason, server } from "../../net/server";
import type { Incoming } from "../../net/socket";
import { announce } from "../../state/announcements";
import { notifyRefusal } from "../../state/notice";
import { safeName } from "../../text/names";
import { forgetKey, roomKeys } from "./keys";
import { hrefIn, type KeyKind, type RoomPath } from "./paths";
import { sendWaiting } from "./waiting";
import { Watches } from "./watches";

export type RoomMove = RoomAct["move"];

interface Copy {
  view: RoomView;
  part: MyPart;
}

function isReplaced(isDirectors: boolean, answer: RoomFollowed | Refusal): boolean {
  if (answer.type === "error") return answer.reason.type === "no_such_table";
  return isDirectors && answer.keys === null;
}

/** One visit to a tournament room, which lasts while its visitor plays at the tables. */
export class Room {
  readonly watches = new Watches();
  readonly isFollowed = signal(false);
  readonly failure = signal<Reason | null>(null);
  /** Whether a director may make the room rated. */
  readonly mayRate = signal(false);
  private readonly latestView = signal<RoomView | null>(null);
  private readonly ownPart = signal<MyPart | null>(null);
  private readonly pendingMoves = new Set<string>();
  private latestList: ListPage | null = null;
  private sending = new AbortController();
  private isVisited = false;
  private link: { kind: KeyKind; key: string } | null = null;

  constructor(readonly id: string) {}

  get view(): RoomView {
    if (this.latestView.value === null) throw new Error("The room has no view yet.");
    return this.latestView.value;
  }

  get part(): MyPart {
    const part = this.ownPart.value;
    if (part === null) throw new Error("The room has not been followed yet.");
    return part;
  }

  get hasRealCards(): boolean {
    return this.view.settings.format === "cards";
  }

  get isAnytime(): boolean {
    return this.view.settings.format === "anytime";
  }

  /** Where the viewer belongs now: at a table, or with real cards at its list. */
  get ownPath(): RoomPath | null {
    const { seat, status } = this.part;
    if (seat === null || seat.finished || status === "removed") return null;
    if (this.hasRealCards) return ["list", seat.series, seat.table];
    return seat.table_id === null ? null : ["table", seat.table_id];
  }

  href(...place: RoomPath): string {
    return hrefIn(this.id, ...place);
  }

  /** Follows the room until the returned function is called. */
  visit(): () => void {
    this.isVisited = true;
    const unfollow = server.follow({
      enter: () => void this.follow(),
      receive: (message) => this.receive(message),
    });
    const stopUsingCopy = whenLostUseCopy<Copy>(this.href(""), ({ view, part }) => {
      if (this.latestView.value) return;
      this.latestView.value = view;
      this.ownPart.value = part;
      this.isFollowed.value = true;
    });
    return () => {
      unfollow();
      stopUsingCopy();
      this.sending.abort();
    };
  }

  enterWith(kind: KeyKind, key: string): void {
    this.link = { kind, key };
    this.isFollowed.value = false;
    if (this.isVisited) void this.follow();
  }

  /** Makes a move, and tells whether the server accepted. */
  async act(
    move: RoomMove,
    onRefusal = (reason: Reason) => notifyRefusal(reason, refusals),
  ): Promise<boolean> {
    const signature = JSON.stringify(move);
    if (this.pendingMoves.has(signature)) return false;
    this.pendingMoves.add(signature);
    const answer = await server.ask({ type: "room_act", move });
    this.pendingMoves.delete(signature);
    if (answer.type === "error") onRefusal(answer.reason);
    return answer.type !== "error";
  }

  /** Tries the link's key, or else each stored key. `replaced` holds the keys that just failed. */
  private async follow(replaced: string[] = []): Promise<void> {
    this.sending.abort();
    const sending = new AbortController();
    this.sending = sending;
    const { link } = this;
    const kept = roomKeys.get(this.id);
    const key =
      link?.key ?? [kept.direct, kept.join].find((each) => each && !replaced.includes(each));
    const answer = await server.ask({ type: "follow_room", room: this.id, key });
    if (link !== this.link) return;
    if (link === null && key && isReplaced(key === kept.direct, answer)) {
      return this.follow([...replaced, key]);
    }
    this.failure.value = answer.type === "error" ? answer.reason : null;
    if (this.failure.value?.type === "no_such_table") dropCopy(this.href(""));
    if (answer.type === "error") return;
    // Forget keys only once the room has answered: a missing room may come back from a backup.
    for (const each of replaced) forgetKey(this.id, each);
    if (link !== null) {
      this.link = null;
      if (link.kind === "join" && this.part.may_join) roomKeys.update(this.id, { join: link.key });
      // Takes the key out of the address bar, where others could see it or be sent it.
      if (link.kind !== "join") location.replace(this.href(""));
      if (kept.direct && answer.keys === null) return this.follow();
    }
    this.mayRate.value = answer.may_rate === true;
    this.isFollowed.value = true;
    this.watches.renew();
    if (!sending.signal.aborted) sendWaiting(this.id, () => this.latestList, sending.signal);
  }

  /** Stores the room for offline use, since play with real cards goes on without the server. */
  private keepCopy(): void {
    const [view, part] = [this.latestView.value, this.ownPart.value];
    if (!view || !part || !this.hasRealCards || (part.entrant === null && !part.director)) return;
    keepCopy(this.href(""), { view, part } satisfies Copy, safeName(view.name));
  }

  private noteList(list: ListPage): void {
    this.latestList = list;
    const { series, table } = list.query;
    const { seat, director } = this.ownPart.value ?? {};
    const mayWrite = director || (seat?.series === series && seat.table === table);
    if (mayWrite && this.hasRealCards) keepCopy(this.href("list", series, table), list);
    // Only the latest copies are kept, so renew the room's, or its lists' copies would evict it.
    this.keepCopy();
  }

  private receive(message: Incoming): void {
    // A `room_part` before this room's first `room_news` belongs to the previously visited room.
    if (message.type === "room_part" && this.latestView.value !== null) {
      this.ownPart.value = message.part;
      const direct = message.part.keys.director;
      if (direct) roomKeys.update(this.id, { direct });
      this.keepCopy();
    }
    if (message.type === "room_update") {
      if (message.page.type === "list_page") this.noteList(message.page);
      this.watches.receive(message.page);
    }
    if (message.type !== "room_news" || message.view.room !== this.id) return;
    const [latest] = message.view.announcements;
    const before = this.latestView.value;
    if (before && latest && latest.at !== before.announcements[0]?.at) announce(latest.text);
    this.latestView.value = message.view;
    this.keepCopy();
    // A list that was refused as missing may exist in the new series.
    if (before?.series !== message.view.series && this.watches.refusal.value) this.watches.renew();
  }
}
