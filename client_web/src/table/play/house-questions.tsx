import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import text from "#text/house-play";
import playText from "#text/play";
import type { Card, ExchangePrompt } from "../../generated/protocol";
import type { TurnMove } from "../../net/types";
import { doublingInWords } from "../../text/play";
import { Button, type ButtonProps } from "../../ui/button";
import { CardToggles } from "../../ui/cards";
import { useAutoFocus } from "../../ui/hooks";
import { useTable } from "../context";
import { sortedFor } from "../state/sorting";
import { orderOf } from "../state/view-facts";
import { Status } from "./status";

interface AnswerProps extends Omit<ButtonProps, "ref"> {
  move: TurnMove;
  /** For the answer that doubles nothing, so that a stray Enter costs nothing. */
  takesFocus?: boolean;
}

function AnswerButton({ move, takesFocus, ...rest }: AnswerProps) {
  const table = useTable();
  const { prompt } = table;
  const focus = useAutoFocus<HTMLButtonElement>();
  function answer() {
    table.hand.raised.value = [];
    void table.answer(move, prompt);
  }
  return (
    <Button ref={takesFocus ? focus : undefined} data-move={move.type} onClick={answer} {...rest} />
  );
}

function Decline() {
  return (
    <AnswerButton move={{ type: "pass" }} takesFocus>
      {text.no}
    </AnswerButton>
  );
}

function Asking({ above, children }: { above?: ComponentChildren; children: ComponentChildren }) {
  const { hand } = useTable();
  useLayoutEffect(() => hand.arrange(false), []);
  return (
    <div class="panel house-question">
      <Status />
      {above}
      <div class="answers">{children}</div>
    </div>
  );
}

function LayAway() {
  const { view, hand } = useTable();
  const cards = hand.raised.value;
  const missing = view.skat.length - cards.length;
  return (
    <Asking>
      <AnswerButton move={{ type: "push", cards }} look="primary" disabled={missing > 0}>
        {missing > 0 ? text.chooseCards(missing) : text.layAway}
      </AnswerButton>
    </Asking>
  );
}

/** The player raises as many of their own cards as of the partner's. */
function Exchange({ prompt }: { prompt: ExchangePrompt }) {
  const { view, hand } = useTable();
  const [taken, setTaken] = useState<Card[]>([]);
  const given = hand.raised.value;
  const isEven = given.length === taken.length;
  const keep = [...view.hand.filter((card) => !given.includes(card)), ...taken];
  const cards = sortedFor(orderOf(view), prompt.partners);
  const partners = (
    <fieldset class="partners" aria-label={text.partners}>
      <CardToggles cards={cards} chosen={taken} onChange={setTaken} />
    </fieldset>
  );
  return (
    <Asking above={partners}>
      <AnswerButton move={{ type: "exchange", keep }} look="primary" disabled={!isEven} takesFocus>
        {isEven ? text.swap(taken.length) : text.uneven(given.length, taken.length)}
      </AnswerButton>
    </Asking>
  );
}

/** The answers to what a house rule asks of the viewer. */
export function HouseQuestion({ onGrandHand }: { onGrandHand(): void }) {
  const { view, prompt } = useTable();
  switch (prompt?.type) {
    case "grand_hand_prompt":
      return (
        <Asking>
          <Decline />
          <Button look="primary" data-move="hand" onClick={onGrandHand}>
            Grand Hand …
          </Button>
        </Asking>
      );
    case "push_prompt":
      return (
        <Asking>
          <AnswerButton move={{ type: "push" }}>{text.push} ×2</AnswerButton>
          <AnswerButton move={{ type: "pick_up" }} look="primary" takesFocus>
            {playText.pickUp}
          </AnswerButton>
        </Asking>
      );
    case "lay_away_prompt":
      return <LayAway />;
    case "exchange_prompt":
      return <Exchange prompt={prompt} />;
    default:
      return (
        <Asking>
          <Decline />
          <AnswerButton move={{ type: "double" }} look="primary">
            {doublingInWords(view.question)}
          </AnswerButton>
        </Asking>
      );
  }
}
