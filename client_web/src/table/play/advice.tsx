import { useEffect, useState } from "preact/hooks";
import text from "#text/hints";
import type * as P from "../../generated/protocol";
import type { OfferedMove, TurnMove } from "../../net/types";
import { useAnswer } from "../../net/use-answer";
import { adviceInWords, whyInWords } from "../../text/practice";
import { reasonInWords } from "../../text/reasons";
import { explain } from "../../text/refusals";
import { Button } from "../../ui/button";
import { CardRow } from "../../ui/cards";
import { closeDialog, useTable } from "../context";

function cardsIn(move: P.Hint["move"]): P.Card[] {
  if (move.type === "play") return [move.card];
  if (move.type === "declare") return move.discards ?? [];
  if (move.type === "push") return move.cards ?? [];
  return move.type === "exchange" ? move.keep : [];
}

export function Advice() {
  const table = useTable();
  // The hint answers what was asked when it was requested, whatever has happened since.
  const [asked] = useState(table.view);
  const { answer } = useAnswer({ type: "get_hint" });
  function follow(move: P.Hint["move"]) {
    closeDialog();
    if (asked.offers.some((offer) => offer === move.type)) table.act(move as OfferedMove, asked);
    else table.answer(move as TurnMove, asked.prompt);
  }
  const hint = answer?.type === "hinted" && answer.hint;
  useEffect(() => {
    table.hand.advised.value = hint ? cardsIn(hint.move) : [];
    return () => {
      table.hand.advised.value = [];
    };
  }, [hint]);
  return (
    <>
      <div class="advice" role="status">
        {answer === null && <p class="hint">{text.thinking}</p>}
        {answer?.type === "error" && <p>{explain(answer.reason)}</p>}
        {hint && (
          <>
            {hint.move.type === "exchange" && <CardRow cards={hint.move.keep} />}
            <b>{adviceInWords(hint.move, asked.question)}</b>
            {hint.reason && <p data-reason>{reasonInWords(hint.reason)}</p>}
            <p class={hint.reason ? "hint" : ""}>{whyInWords(hint)}</p>
          </>
        )}
      </div>
      {hint && (
        <Button look="primary" onClick={() => follow(hint.move)}>
          {text.follow}
        </Button>
      )}
    </>
  );
}
