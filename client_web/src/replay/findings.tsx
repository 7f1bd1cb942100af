import text from "#text/replay";
import type { Analysis, Replay } from "../generated/protocol";
import { cardName } from "../text/cards";
import { explain } from "../text/refusals";
import { Face } from "../ui/cards";
import type { GameAnalysis } from "./analysis";
import { OutlookChart } from "./chart";
import { Verdicts } from "./commentary";
import { bestOutlook, costlySteps, nameAt, trickOf } from "./frames";

interface FindingsProps {
  replay: Replay;
  findings: GameAnalysis;
  current: number | null;
  onStep(step: number): void;
}

function CostlyCards(props: FindingsProps & { analysis: Analysis }) {
  const { replay, findings, analysis, current, onStep } = props;
  const costly = costlySteps(analysis);
  if (costly.length === 0) return <p>{text.flawless}</p>;
  return (
    <ol class="costly">
      {analysis.steps.map(
        (step, index) =>
          costly.includes(index) && (
            <li key={step.card}>
              <button type="button" aria-current={index === current} onClick={() => onStep(index)}>
                <Face card={step.card} />
                <span>
                  <b>{cardName(step.card)}</b>
                  <small class="name">
                    {text.trick(trickOf(index))} · {nameAt(replay, step.position)}
                  </small>
                  <Verdicts findings={findings} index={index} />
                </span>
                {step.outlook.points !== null && (
                  <span class="shift">
                    {bestOutlook(step).points} → {step.outlook.points}
                  </span>
                )}
              </button>
            </li>
          ),
      )}
    </ol>
  );
}

export function Findings(props: FindingsProps) {
  const analysis = props.findings.analysis.value;
  const failure = props.findings.failure.value;
  if (failure) return <p role="alert">{explain(failure)}</p>;
  if (!analysis) return <p class="hint">{analysis === null ? text.noAnalysis : text.analysing}</p>;
  return (
    <>
      <section class="stack">
        <h2>{text.chart}</h2>
        <OutlookChart analysis={analysis} current={props.current} />
        <p class="hint">{text.legend}</p>
      </section>
      <section class="stack">
        <h2>{text.costly}</h2>
        {analysis.turning_step === null && <p>{text.neverTurned}</p>}
        <CostlyCards {...props} analysis={analysis} />
      </section>
    </>
  );
}
