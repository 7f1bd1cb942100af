import text from "#text/replay";
import type { Replay, SecondOpinion, Step } from "../generated/protocol";
import { cardName, contractName } from "../text/cards";
import { headlineOf } from "../text/result";
import { Button } from "../ui/button";
import type { GameAnalysis } from "./analysis";
import {
  bestOutlook,
  declarerOf,
  isSame,
  nameAt,
  type ReplayFrame,
  stepIn,
  trickOf,
} from "./frames";

export function inWords(replay: Replay, { happening }: ReplayFrame): string {
  switch (happening.type) {
    case "dealt":
      return text.dealt;
    case "said": {
      const { position, call } = happening.said;
      const say = { bid: text.bids, hold: text.holds, pass: text.passes }[call.kind];
      return say(nameAt(replay, position), call.value);
    }
    case "declared": {
      const contract = replay.review.row.result?.contract;
      if (!contract) return text.ramsch;
      return text.declares(nameAt(replay, declarerOf(replay)), contractName(contract));
    }
    case "played": {
      const { seat, card } = happening.play;
      return text.plays(trickOf(happening.step), nameAt(replay, seat), cardName(card));
    }
    case "over":
      return `${headlineOf(replay, replay.review)}.`;
  }
}

function costInWords(step: Step): string {
  const [best, outlook] = [bestOutlook(step), text.outlook(step.outlook)];
  if (isSame(best, step.outlook)) return text.costsNothing(outlook);
  return text.costs(outlook, cardName(step.choices[0]?.card ?? step.card), text.outlook(best));
}

function opinionInWords({ card, chance, played_chance }: SecondOpinion, step: Step): string {
  if (card === step.card) return text.expertAgrees;
  return text.expertPrefers(cardName(card), chance, played_chance);
}

export function Verdicts({ findings, index }: { findings: GameAnalysis; index: number }) {
  const opinion = findings.opinions.value[index];
  const verdict = typeof opinion === "object" && opinion.verdict;
  return (
    <span class="verdicts">
      {index === findings.analysis.value?.turning_step && (
        <b data-verdict="turned">{text.turned}</b>
      )}
      {verdict && <b data-verdict={verdict}>{text.verdicts[verdict]}</b>}
    </span>
  );
}

function Judgement({
  findings,
  index,
  step,
  isSpitze,
}: {
  findings: GameAnalysis;
  index: number;
  step: Step;
  isSpitze: boolean;
}) {
  const opinion = findings.opinions.value[index];
  return (
    <>
      <p>{costInWords(step)}</p>
      <Verdicts findings={findings} index={index} />
      {opinion === "asked" && <p class="hint">{text.thinking}</p>}
      {typeof opinion === "object" && <p data-opinion>{opinionInWords(opinion, step)}</p>}
      {!opinion && !isSpitze && step.choices.length > 1 && (
        <Button look="small" icon="bulb" onClick={() => findings.askExpert(index)}>
          {text.askExpert}
        </Button>
      )}
    </>
  );
}

export function Commentary(props: { replay: Replay; frame: ReplayFrame; findings: GameAnalysis }) {
  const { replay, frame, findings } = props;
  const analysis = findings.analysis.value;
  const index = stepIn(frame) ?? -1;
  const step = analysis?.steps[index];
  const isSpitze = Boolean(replay.review.row.result?.contract.spitze);
  return (
    <div class="commentary" aria-live="polite">
      <p>
        <b>{inWords(replay, frame)}</b>
      </p>
      {analysis && frame.happening.type === "declared" && (
        <p>{text.withBestPlay(text.outlook(analysis.opening))}</p>
      )}
      {step && <Judgement findings={findings} index={index} step={step} isSpitze={isSpitze} />}
    </div>
  );
}
