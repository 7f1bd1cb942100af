import { signal } from "@preact/signals";
import { patiently } from "../account/asking";
import type { Analysis, GetReplay, SecondOpinion } from "../generated/protocol";
import { type Reason, server } from "../net/server";
import { report } from "../state/notice";
import { costlySteps } from "./frames";

export type GameSource = GetReplay["game"];

/** What the solver and the expert say about one game, as it arrives. */
export class Study {
  /** Undefined until it has come; null if the game has none. */
  readonly analysis = signal<Analysis | null | undefined>(undefined);
  readonly failure = signal<Reason | null>(null);
  readonly opinions = signal<Record<number, SecondOpinion | "asked" | undefined>>({});
  private isWanted = true;

  constructor(private readonly game: GameSource) {}

  /** Returns the way to stop asking. */
  begin(): () => void {
    void this.analyse();
    return () => {
      this.isWanted = false;
    };
  }

  async askExpert(step: number): Promise<void> {
    if (this.opinions.value[step] || !this.isWanted) return;
    this.opinions.value = { ...this.opinions.value, [step]: "asked" };
    const { game } = this;
    const answer = await patiently(() => server.ask({ type: "get_opinion", game, step }));
    if (answer.type === "error") report(answer.reason);
    const opinion = answer.type === "opinion" ? answer.opinion : null;
    this.opinions.value = { ...this.opinions.value, [step]: opinion ?? undefined };
  }

  private async analyse(): Promise<void> {
    const answer = await patiently(() => server.ask({ type: "get_analysis", game: this.game }));
    if (answer.type === "error") {
      this.failure.value = answer.reason;
      return;
    }
    this.analysis.value = answer.analysis;
    for (const step of answer.analysis ? costlySteps(answer.analysis) : []) {
      await this.askExpert(step);
    }
  }
}
