import { signal } from "@preact/signals";
import type { Analysis, GetReplay, SecondOpinion } from "../generated/protocol";
import { type Reason, server } from "../net/server";
import { notifyRefusal } from "../state/notice";

export type GameSource = GetReplay["game"];

/** What the solver and the expert say about one game, as it arrives. */
export class GameAnalysis {
  /** Undefined until it has come; null if the game has none. */
  readonly analysis = signal<Analysis | null | undefined>(undefined);
  readonly failure = signal<Reason | null>(null);
  readonly opinions = signal<Record<number, SecondOpinion | "asked" | undefined>>({});
  private readonly leaving = new AbortController();

  constructor(private readonly game: GameSource) {}

  /** Returns a function that stops asking. */
  begin(): () => void {
    void this.analyse();
    return () => this.leaving.abort();
  }

  async askExpert(step: number): Promise<void> {
    if (this.opinions.value[step]) return;
    this.opinions.value = { ...this.opinions.value, [step]: "asked" };
    const { game } = this;
    const answer = await server.ask({ type: "get_opinion", game, step }, this.leaving);
    if (answer.type === "error") notifyRefusal(answer.reason);
    const opinion = answer.type === "opinion" ? answer.opinion : null;
    this.opinions.value = { ...this.opinions.value, [step]: opinion ?? undefined };
  }

  private async analyse(): Promise<void> {
    const answer = await server.ask({ type: "get_analysis", game: this.game }, this.leaving);
    if (answer.type === "error") {
      this.failure.value = answer.reason;
      return;
    }
    this.analysis.value = answer.analysis;
    const turning = answer.analysis?.turning_step;
    if (turning != null) await this.askExpert(turning);
  }
}
