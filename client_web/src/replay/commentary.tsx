import text from "#text/replay";
import type { Replay, SecondOpinion, Step } from "../generated/protocol";
import { cardName, contractName } from "../text/cards";
import { headlineOf } from "../text/result";
import { Button } from "../ui/button";
import { bestOutlook, declarerOf, type Frame, isSame, nameAt, stepIn, trickOf } from "./frames";
import type { Study } from "./study";

export function inWords(replay: Replay, { happening }: Frame): string {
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

export function Verdicts({ study, index }: { study: Study; index: number }) {
  const opinion = study.opinions.value[index];
  const verdict = typeof opinion === "object" && opinion.verdict;
  return (
    <span class="verdicts">
      {index === study.analysis.value?.turning_step && <b data-verdict="turned">{text.turned}</b>}
      {verdict && <b data-verdict={verdict}>{text.verdicts[verdict]}</b>}
    </span>
  );
}

function Judgement({ study, index, step }: { study: Study; index: number; step: Step }) {
  const opinion = study.opinions.value[index];
  return (
    <>
      <p>{costInWords(step)}</p>
      <Verdicts study={study} index={index} />
      {opinion === "asked" && <p class="hint">{text.thinking}</p>}
      {typeof opinion === "object" && <p data-opinion>{opinionInWords(opinion, step)}</p>}
      {!opinion && step.choices.length > 1 && (
        <Button look="small" icon="bulb" onClick={() => study.askExpert(index)}>
          {text.askExpert}
        </Button>
      )}
    </>
  );
}

export function Commentary(props: { replay: Replay; frame: Frame; study: Study }) {
  const { replay, frame, study } = props;
  const analysis = study.analysis.value;
  const index = stepIn(frame) ?? -1;
  const step = analysis?.steps[index];
  return (
    <div class="commentary" aria-live="polite">
      <p>
        <b>{inWords(replay, frame)}</b>
      </p>
      {analysis && frame.happening.type === "declared" && (
        <p>{text.withBestPlay(text.outlook(analysis.opening))}</p>
      )}
      {step && <Judgement study={study} index={index} step={step} />}
    </div>
  );
}
