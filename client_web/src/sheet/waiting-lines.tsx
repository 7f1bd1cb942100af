import { useEffect, useRef } from "preact/hooks";
import gameFieldsText from "#text/game-fields";
import listText from "#text/list";
import text from "#text/sheet";
import type { Outbox, Problem } from "../net/outbox";
import { contractName } from "../text/cards";
import type { Wording } from "../text/en/refusals";
import { signed } from "../text/figures";
import { playerName } from "../text/names";
import { explain } from "../text/refusals";
import { Button } from "../ui/button";
import { useHasPassed } from "../ui/hooks";
import { isLoss } from "./state/game-draft";
import { playersIn } from "./state/line-draft";
import type { TypedLine } from "./state/waiting";

/** Waiting lines show only after this long, so that a quick save does not flicker. */
const MENTION_WAITING_AFTER_MS = 500;

export function explainProblem(problem: Problem, wording: Wording): string {
  return typeof problem === "string" ? text.problems[problem] : explain(problem, wording);
}

/** Describes what was typed. The game's value is missing, since only the server computes it. */
function inWords({ move: { entry }, draft, ...view }: TypedLine): string {
  if (entry.type === "passed_entry") return text.kinds.passed;
  if (entry.type === "game_entry") {
    const { contract, matadors, outcome, foul } = entry.game;
    const game = `${contractName(contract)} ${matadors ? listText.matadors(matadors) : ""}`;
    const end = foul ? gameFieldsText.foul : gameFieldsText.ends[isLoss(outcome) ? "lost" : "won"];
    return [playerName(view, entry.declarer), game, end].join(" · ");
  }
  const isRamsch = entry.type === "ramsch_entry";
  const figures = playersIn(draft).map((player) => {
    const figure = (isRamsch ? draft.ramschPoints : draft.scores)[player] ?? 0;
    return `${playerName(view, player)}\u00a0${signed(figure)}`;
  });
  return [isRamsch ? text.kinds.ramsch : text.kinds.score, ...figures].join(" · ");
}

interface Props<T> {
  outbox: Outbox<T>;
  wording: Wording;
  /** This person can write no more on the list. */
  isShut?: boolean;
}

export function WaitingLines<T extends TypedLine>({ outbox, wording, isShut }: Props<T>) {
  const lines = outbox.entries.value;
  const isShown = useHasPassed(MENTION_WAITING_AFTER_MS);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    ref.current?.scrollIntoView({ block: "nearest" });
  }, [isShown, lines.length, lines[0]?.problem]);
  if (!isShown) return null;
  return (
    <section ref={ref} class="waiting-lines stack dense screen-only">
      <h2>{text.waiting}</h2>
      <ul class="ruled">
        {lines.map((line, index) => (
          <li class="wrapping" key={line.id}>
            <span>
              {inWords(line.typed)}
              {line.problem && index === 0 && (
                <small class="minus own-line" role="alert">
                  {explainProblem(line.problem, wording)}
                </small>
              )}
            </span>
            {index === 0 && (line.problem || isShut) && (
              <Button look="small" onClick={() => outbox.discard(line)}>
                {text.discard}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {isShut && <p class="hint">{text.waitingShut}</p>}
      {!isShut && !lines[0]?.problem && <p class="hint">{text.waitingHint}</p>}
    </section>
  );
}
