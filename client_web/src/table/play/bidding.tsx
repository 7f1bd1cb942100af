import { useState } from "preact/hooks";
import text from "#text/play";
import type { BidPrompt, HoldPrompt, Worth } from "../../generated/protocol";
import { GAMES } from "../../net/types";
import { confirmFirst } from "../../state/confirmation";
import { gameName, nameInChoice } from "../../text/cards";
import { Button } from "../../ui/button";
import { GameSign } from "../../ui/cards";
import { useAutoFocus } from "../../ui/hooks";
import { useTable } from "../context";
import { Status } from "./status";

/** Each game's lowest value. A tap sorts the hand for that game. */
function WorthOfHand({ worth }: { worth: Worth[] }) {
  const { view, hand } = useTable();
  return (
    <fieldset class="worth">
      <legend>{text.worth}</legend>
      {GAMES.map((game) => {
        const lowest = worth.find(({ contract }) => contract.game === game);
        const value = lowest?.count.value ?? 0;
        const name = lowest ? nameInChoice(lowest.contract) : gameName(game);
        const extras = name.replace(gameName(game), "");
        const isInMind = hand.gameInMind.value === game;
        return (
          <button
            key={game}
            type="button"
            class={value < view.bid ? "passed" : ""}
            aria-label={`${name} ${value}`}
            aria-pressed={isInMind}
            onClick={() => hand.sortFor(isInMind ? null : game)}
          >
            <GameSign game={game} />
            {value}
            {extras && <small>{extras}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}

function Pass() {
  const table = useTable();
  return (
    <Button data-move="pass" onClick={() => table.answer({ type: "pass" })}>
      {text.pass}
    </Button>
  );
}

function Say({ prompt }: { prompt: BidPrompt }) {
  const table = useTable();
  const [jump, setJump] = useState("");
  const value = jump ? Number(jump) : prompt.values[0];
  const focus = useAutoFocus<HTMLButtonElement>();
  return (
    <div class="answers">
      <Pass />
      {value !== undefined && (
        <Button
          ref={focus}
          look="primary figure"
          data-move="bid"
          onClick={() => table.answer({ type: "bid", value })}
        >
          {value}
        </Button>
      )}
      {prompt.values.length > 1 && (
        <select
          aria-label={text.jumpTo}
          value={jump}
          onChange={(event) => setJump(event.currentTarget.value)}
        >
          <option value="" hidden>
            {text.higher}
          </option>
          {prompt.values.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      )}
    </div>
  );
}

function Hear({ prompt }: { prompt: HoldPrompt }) {
  const table = useTable();
  const { value, jumps } = prompt;
  const hold = () => void table.answer({ type: "hold" }, prompt);
  const askFirst = () =>
    confirmFirst(text.jump(value), text.jumpDetail(value), hold, { yes: text.hold(value) });
  return (
    <div class="answers">
      <Pass />
      <Button
        ref={useAutoFocus<HTMLButtonElement>()}
        look={jumps ? "caution" : "primary"}
        icon={jumps ? "warning" : undefined}
        data-move="hold"
        onClick={jumps ? askFirst : hold}
      >
        {jumps ? `${text.hold(value)}\u00a0…` : `${text.yes}, ${value}`}
      </Button>
    </div>
  );
}

export function Bidding() {
  const { view, prompt, frame } = useTable();
  const showsWorth = view.worth.length > 0;
  return (
    <div class="panel bidding">
      <Status />
      {prompt?.type === "bid_prompt" && <Say key={prompt.id} prompt={prompt} />}
      {prompt?.type === "hold_prompt" && <Hear key={prompt.id} prompt={prompt} />}
      {!prompt && showsWorth && <div class="answers" />}
      {showsWorth && (
        <div class={frame.interlude ? "veiled" : ""}>
          <WorthOfHand worth={view.worth} />
        </div>
      )}
    </div>
  );
}
