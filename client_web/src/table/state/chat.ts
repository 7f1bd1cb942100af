import { computed, signal } from "@preact/signals";
import type { ChatLine, Chat as ChatMessage, Say } from "../../generated/protocol";
import { server } from "../../net/server";
import { accepted } from "../../state/notice";
import { settings } from "../../state/settings";

const LINES_KEPT = 200;

function speakerOf(line: ChatLine): string {
  return line.player === null ? `spectator:${line.name}` : `player:${line.player}`;
}

export class Chat {
  /** Speakers whom this viewer has muted, each with a line to name them by. */
  readonly muted = signal<ChatLine[]>([]);
  private readonly received = signal<ChatLine[]>([]);
  private readonly readUntil = signal(server.now());

  readonly lines = computed(() => this.received.value.filter((line) => this.isHeard(line)));
  readonly unread = computed(
    () => this.lines.value.filter((line) => line.at > this.readUntil.value).length,
  );

  /** Returns the lines that are new and not muted. */
  receive({ lines, removed = [] }: ChatMessage): ChatLine[] {
    const known = new Set(this.received.value.map(({ id }) => id));
    const fresh = lines.filter(({ id }) => !known.has(id));
    const kept = this.received.value
      .filter(({ id }) => !removed.includes(id))
      .map((line) => lines.find(({ id }) => id === line.id) ?? line);
    // Sorted, since unblocking a person brings their older lines back.
    this.received.value = [...kept, ...fresh].sort((a, b) => a.at - b.at).slice(-LINES_KEPT);
    return fresh.filter((line) => line.at > this.readUntil.value && this.isHeard(line));
  }

  markRead(): void {
    this.readUntil.value = Math.max(this.readUntil.value, this.received.value.at(-1)?.at ?? 0);
  }

  toggleMute(line: ChatLine): void {
    const others = this.muted.value.filter((other) => speakerOf(other) !== speakerOf(line));
    this.muted.value = others.length < this.muted.value.length ? others : [...others, line];
  }

  async say(words: Omit<Say, "type" | "id">): Promise<boolean> {
    return accepted(await server.ask({ type: "say", ...words })) !== null;
  }

  private isHeard(line: ChatLine): boolean {
    if (settings.value.muteChat) return false;
    return !this.muted.value.some((other) => speakerOf(other) === speakerOf(line));
  }
}
