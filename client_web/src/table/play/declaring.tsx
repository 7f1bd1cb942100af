import { useLayoutEffect, useRef, useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/play";
import type {
  Contract,
  DeclarePrompt,
  GrandHandPrompt,
  SkatPrompt,
  Worth,
} from "../../generated/protocol";
import { GAMES, type Game } from "../../net/types";
import { confirmFirst } from "../../state/confirmation";
import { contractName, nameInChoice } from "../../text/cards";
import { explain } from "../../text/refusals";
import { Button } from "../../ui/button";
import { GameSign } from "../../ui/cards";
import { Segments } from "../../ui/fields";
import { focusUnlessBusy, useAutoFocus } from "../../ui/hooks";
import { useTable } from "../context";
import { Status } from "./status";

type Extra = "plain" | "schneider" | "schwarz" | "ouvert" | "revolution";
const EXTRA_NAMES = {
  schneider: "Schneider",
  schwarz: "Schwarz",
  ouvert: "Ouvert",
  revolution: "Revolution",
};

function extraOf({ ouvert, announced, revolution }: Contract): Extra {
  if (revolution) return "revolution";
  return ouvert ? "ouvert" : (announced ?? "plain");
}

export function SkatChoice({ prompt, onHandGame }: { prompt: SkatPrompt; onHandGame(): void }) {
  const table = useTable();
  return (
    <div class="panel">
      <Status />
      <div class="answers">
        <Button data-move="hand" onClick={onHandGame}>
          {text.playHand}
        </Button>
        <Button
          ref={useAutoFocus<HTMLButtonElement>()}
          look="primary"
          data-move="pick_up"
          onClick={() => table.answer({ type: "pick_up" }, prompt)}
        >
          {text.pickUp}
        </Button>
      </div>
    </div>
  );
}

function GameLabel({ game, worth, bid }: { game: Game; worth: Worth; bid: number }) {
  const { value } = worth.count;
  return (
    <>
      <GameSign game={game} />
      <span>
        <small>{nameInChoice({ ...worth.contract, hand: false })}</small>{" "}
        <b class={value < bid ? "too-low" : ""}>{value}</b>
        {value < bid && <span class="unseen">, {text.tooLow}</span>}
      </span>
    </>
  );
}

interface DeclaringProps {
  prompt: SkatPrompt | DeclarePrompt | GrandHandPrompt;
  /** Set only for a hand game: goes back to the question before. */
  onBack?(): void;
}

export function Declaring({ prompt, onBack }: DeclaringProps) {
  const table = useTable();
  const { view, hand } = table;
  const [extra, setExtra] = useState<Extra>("plain");
  const [wantsSpitze, setSpitze] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    hand.arrange(false);
    if (onBack) focusUnlessBusy(panel.current?.querySelector("input"));
  }, []);

  const game = hand.gameInMind.value;
  const allowsSpitze = prompt.contracts.some(
    ({ contract }) => contract.game === game && contract.spitze,
  );
  const isSpitze = allowsSpitze && wantsSpitze;
  const variantsOf = (of: Game | null) =>
    prompt.contracts.filter(
      ({ contract }) => contract.game === of && contract.spitze === (isSpitze && of === game),
    );
  const worthOf = (of: Game | null) =>
    variantsOf(of).find(({ contract }) => of === game && extraOf(contract) === extra) ??
    variantsOf(of)[0];
  const chosen = worthOf(game);
  const extras = variantsOf(game).map(({ contract }) => extraOf(contract));
  const discards = onBack ? [] : hand.raised.value;
  const missing = view.skat.length - discards.length;
  const lost = discards.find((card) => card === chosen?.keeps);
  const spoiled = lost && explain({ type: "spitze_needs", card: lost });
  const overbid =
    chosen && chosen.count.value < view.bid && text.overbid(chosen.count.value, view.bid);

  function chooseGame(next: Game | null) {
    hand.sortFor(next);
    setExtra("plain");
    setSpitze(false);
  }
  function declare({ contract }: Worth) {
    const onYes = () => void table.answer({ type: "declare", contract, discards }, prompt);
    if (overbid) confirmFirst(overbid, text.overbidDetail, onYes, { yes: text.playAnyway });
    else onYes();
  }
  function nextStep(): string {
    if (missing > 0) return text.chooseDiscards(missing);
    return chosen ? text.declare(contractName(chosen.contract)) : text.chooseGame;
  }

  return (
    <div ref={panel} class="panel declaring">
      <p class={`status ${spoiled || overbid ? "alarm" : "asking"}`} aria-live="polite">
        <span>{spoiled || overbid || (onBack ? text.askHandGame : text.askDeclare)}</span>
      </p>
      <Segments
        look="games"
        label={text.games}
        value={game}
        options={GAMES.filter(worthOf)}
        onChange={chooseGame}
        show={(option) => {
          const worth = worthOf(option);
          return option && worth && <GameLabel game={option} worth={worth} bid={view.bid} />;
        }}
      />
      <div class="extras">
        {chosen && extras.some((option) => option !== "plain") && (
          <Segments
            label={text.extras}
            value={extraOf(chosen.contract)}
            options={extras}
            onChange={setExtra}
            show={(option) => (option === "plain" ? text.plain : EXTRA_NAMES[option])}
          />
        )}
        {allowsSpitze && (
          <Button look="spitze" aria-pressed={wantsSpitze} onClick={() => setSpitze(!wantsSpitze)}>
            Spitze
          </Button>
        )}
      </div>
      <div class="answers">
        {onBack && (
          <Button look="narrow" onClick={onBack}>
            {commonText.back}
          </Button>
        )}
        <Button
          look={overbid ? "caution" : "primary"}
          data-move="declare"
          disabled={!chosen || missing > 0 || Boolean(spoiled)}
          onClick={() => chosen && declare(chosen)}
        >
          {nextStep()}
        </Button>
      </div>
    </div>
  );
}
