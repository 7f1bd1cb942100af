import { useEffect, useRef } from "preact/hooks";
import gameFieldsText from "#text/game-fields";
import listText from "#text/list";
import text from "#text/sheet";
import refusals from "#text/sheet-refusals";
import type { SheetView } from "../generated/protocol";
import { contractName } from "../text/cards";
import { signed } from "../text/figures";
import { playerName } from "../text/names";
import { explain } from "../text/refusals";
import { Button } from "../ui/button";
import { useHasPassed } from "../ui/hooks";
import { isLoss } from "./state/game-draft";
import { playersIn } from "./state/line-draft";
import type { Outbox, WaitingLine } from "./state/outbox";

/** Waiting lines show only after this long, so that a quick save does not flicker. */
const MENTION_WAITING_AFTER_MS = 500;

export function explainProblem(problem: NonNullable<WaitingLine["problem"]>): string {
  return problem === "other_dealer" ? text.otherDealer : explain(problem, refusals);
}

/** What was typed, without a value: the server gives that. */
function inWords({ move: { entry }, draft }: WaitingLine, view: SheetView): string {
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

export function WaitingLines({ outbox, view }: { outbox: Outbox; view: SheetView }) {
  const lines = outbox.lines.value;
  const isShown = useHasPassed(MENTION_WAITING_AFTER_MS);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    ref.current?.scrollIntoView({ block: "nearest" });
  }, [isShown, lines]);
  if (!isShown) return null;
  return (
    <section ref={ref} class="waiting-lines stack screen-only">
      <h2>{text.waiting}</h2>
      <ul>
        {lines.map((line) => (
          <li key={line.id}>
            <span>
              {inWords(line, view)}
              {line.problem && (
                <small class="minus" role="alert">
                  {explainProblem(line.problem)}
                </small>
              )}
            </span>
            {line.problem && (
              <Button look="small" onClick={() => outbox.discard(line)}>
                {text.discard}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {!lines[0]?.problem && <p class="hint">{text.waitingHint}</p>}
    </section>
  );
}
