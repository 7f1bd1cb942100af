import gradeText from "#text/grades";
import text from "#text/replay";
import { costOf } from "../coach/grades";
import { Explanation } from "../coach/mistake";
import type { Replay, SecondOpinion, Step } from "../generated/protocol";
import { cardName, contractName } from "../text/cards";
import { chancesInWords } from "../text/chances";
import { headlineOf } from "../text/result";
import { Button } from "../ui/button";
import type { GameAnalysis } from "./analysis";
import type { GradesProps } from "./findings";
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

function opinionInWords(opinion: SecondOpinion, step: Step): string {
  if (opinion.card === step.card) return text.expertAgrees;
  return `${text.expertPrefers(cardName(opinion.card))} ${chancesInWords(opinion)}`;
}

interface JudgementProps {
  findings: GameAnalysis;
  index: number;
  step: Step;
  /** Whether the expert has something to add to what the grade says. */
  canAsk: boolean;
}

function Judgement({ findings, index, step, canAsk }: JudgementProps) {
  const opinion = canAsk && findings.opinions.value[index];
  const given = typeof opinion === "object" && opinion;
  return (
    <>
      <p>{costInWords(step)}</p>
      <span class="verdicts wrapping">
        {index === findings.analysis.value?.turning_step && (
          <b data-verdict="turned">{text.turned}</b>
        )}
        {given && <b data-verdict={given.verdict}>{text.verdicts[given.verdict]}</b>}
      </span>
      {opinion === "asked" && <p class="hint">{text.thinking}</p>}
      {given && <p data-opinion>{opinionInWords(given, step)}</p>}
      {canAsk && !opinion && step.choices.length > 1 && (
        <Button look="small" icon="bulb" onClick={() => findings.askExpert(index)}>
          {text.askExpert}
        </Button>
      )}
    </>
  );
}

/** What each player gave away. Shown on the first frame, so that a phone need not scroll for it. */
function Totals({ replay, grading: { grades, failure, isDone } }: GradesProps) {
  if (failure || (isDone && grades.length === 0)) return null;
  if (!isDone) return <p class="hint">{gradeText.grading}</p>;
  const totals = grades.map((grade) => {
    const position = grade?.position ?? 0;
    const name = position === replay.own_position ? gradeText.you : nameAt(replay, position);
    return `${name}\u00a0${costOf(grade?.mistakes ?? [])}`;
  });
  return (
    <p data-totals>
      {gradeText.title}: {totals.join(" · ")}
    </p>
  );
}

export function Commentary(props: GradesProps & { frame: ReplayFrame; findings: GameAnalysis }) {
  const { replay, frame, findings, found, at, onShow } = props;
  const analysis = findings.analysis.value;
  const index = stepIn(frame) ?? -1;
  const step = analysis?.steps[index];
  const here = found.filter((each) => each.frame === at);
  const canAsk = here.length === 0 && !replay.review.row.result?.contract.spitze;
  // The viewer's own mistakes come first, and the last mistake wraps round to the first.
  const next = found[found.findLastIndex((each) => each.frame === at) + 1] ?? found[0];
  return (
    <div class="commentary" aria-live="polite">
      <p>
        <b>{inWords(replay, frame)}</b>
      </p>
      {at === 0 && <Totals {...props} />}
      {(here.length > 0 || at === 0) && (
        <div class="verdicts wrapping">
          {here.length > 0 && (
            <b data-verdict="mistake">
              {gradeText.gaveAway(costOf(here.map(({ mistake }) => mistake)))}
            </b>
          )}
          {next && next.frame !== at && (
            <Button look="small" onClick={() => onShow(next.frame)}>
              {at === 0 ? gradeText.toMistake : gradeText.nextMistake}
            </Button>
          )}
        </div>
      )}
      {here.map(({ mistake }) => (
        <Explanation key={mistake.kind} mistake={mistake} />
      ))}
      {analysis && frame.happening.type === "declared" && (
        <p>{text.withBestPlay(text.outlook(analysis.opening))}</p>
      )}
      {step && <Judgement findings={findings} index={index} step={step} canAsk={canAsk} />}
    </div>
  );
}
