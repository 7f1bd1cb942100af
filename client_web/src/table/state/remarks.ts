import { computed, signal } from "@preact/signals";
import { settings } from "../../state/settings";
import type { Frame } from "./pacer";
import { type Saying, sayingFor } from "./sayings";
import { isInGame } from "./view-facts";

const SHOWN_MS = 4000;

/** The computer's saying that is on screen. One about a result stays until the next deal. */
export class Remarks {
  private readonly latest = signal<Saying | null>(null);
  readonly shown = computed(() => (settings.value.sayings ? this.latest.value : null));
  private timer?: number;

  constructor(private readonly table: string) {}

  follow({ view, happenings }: Frame, previous: Frame | null): void {
    if (view.deal !== previous?.view.deal || isInGame(view) !== isInGame(previous.view))
      this.show(null);
    const salt = Number.parseInt(this.table.slice(0, 6), 16);
    const saying = happenings.map((each) => sayingFor(view, each, salt)).findLast(Boolean);
    if (!saying || view.tournament) return;
    this.show(saying);
    if (isInGame(view)) this.timer = setTimeout(() => this.show(null), SHOWN_MS);
  }

  private show(saying: Saying | null): void {
    clearTimeout(this.timer);
    this.latest.value = saying;
  }
}
