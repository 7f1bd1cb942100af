import { computed, signal } from "@preact/signals";
import type { Scene, View } from "../generated/protocol";
import type { TurnMove } from "../net/types";
import { dismissNotice } from "../state/notice";
import { announceFrame } from "../table/state/narration";
import type { Frame } from "../table/state/pacer";
import { Table } from "../table/state/session";
import { soundFrame } from "../table/state/voices";
import { ownName } from "../ui/fields";

/** The table screen on a prepared deal. A move goes to `judge`, since no server hosts this table. */
export class ExerciseTable extends Table {
  readonly scene = signal<Scene | null>(null);
  private readonly lastView = signal<View | null>(null);
  /** Whether the screen has caught up with all that it was given. */
  readonly isSettled = computed(() => {
    const frame = this.pacer.frame.value;
    return frame !== null && frame.view === this.lastView.value && !frame.interlude;
  });
  /** Returns the view after the move, or null to undo the move and let the learner try again. */
  judge: (move: TurnMove) => Promise<View | null> = async () => null;

  constructor() {
    super({ page: "t", table: "" });
  }

  showScene(scene: Scene): void {
    this.scene.value = scene;
    for (const view of scene.views) this.show(view);
  }

  override async answer(move: TurnMove, prompt = this.prompt): Promise<void> {
    if (prompt === null || this.sent.value) return;
    this.sent.value = { prompt, move };
    dismissNotice();
    const view = await this.judge(move);
    if (view) this.show(this.withTrickOpen(view));
    else this.sent.value = null;
  }

  protected override shown(frame: Frame, previous: Frame | null): void {
    if (frame.view.prompt === null) this.sent.value = null;
    announceFrame(frame, previous);
    soundFrame(frame, previous);
    this.hand.follow(frame, previous);
  }

  /** A trick that the learner has completed stays on the table while the coach talks about it. */
  private withTrickOpen(after: View): View {
    const { view } = this;
    if (view.trick.length < 2 || !after.last_trick) return after;
    const { hand, points } = after;
    return { ...view, hand, points, trick: after.last_trick.cards, turn: null, prompt: null };
  }

  private show(view: View): void {
    const players = view.players.map((each) =>
      each.computer ? each : { ...each, name: ownName() },
    );
    this.lastView.value = { ...view, players };
    this.pacer.push(this.lastView.value);
  }
}
