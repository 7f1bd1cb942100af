import listText from "#text/list";
import resultText from "#text/result";
import type { RamschResult, Result } from "../generated/protocol";
import { signed } from "../text/figures";
import { calculationOf, product } from "../text/result";
import { Factors } from "../ui/factors";

export function Doublings({ result }: { result: Result | RamschResult }) {
  const score = "score" in result ? result.score : (result.scores.find(Boolean) ?? 0);
  if (result.doublings.length === 0 || score === 0) return null;
  return <Factors {...result} label={listText.value} score={score} />;
}

interface ScoresProps {
  playing: number[];
  scores: number[];
  name(player: number): string;
}

export function Scores({ playing, scores, name }: ScoresProps) {
  return (
    <ul class="steps ruled">
      {playing.map(
        (player, position) =>
          scores[position] !== 0 && (
            <li key={player} class="beside">
              {name(player)} <b>{signed(scores[position] ?? 0, "+")}</b>
            </li>
          ),
      )}
    </ul>
  );
}

/** From the count to the game points, step by step. */
export function Steps({ result }: { result: Result }) {
  const { bid, count, charged } = result;
  const [words, figures] = calculationOf(result);
  const reasons = [
    resultText.endings[result.ending],
    resultText.verdicts[result.verdict],
    charged > count.value && resultText.overbid(bid, count.value, product(count.base, charged)),
  ].filter(Boolean);
  return (
    <>
      <p class="count tinted">
        <i>{words}</i> <b>{figures}</b>
      </p>
      {reasons.length > 0 && <p class="hint">{reasons.join(" ")}</p>}
      <Doublings result={result} />
    </>
  );
}
