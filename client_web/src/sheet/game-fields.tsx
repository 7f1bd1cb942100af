import type { ComponentChildren } from "preact";
import doublingText from "#text/doublings";
import text from "#text/game-fields";
import type { Choices, Contract, DescribedGame, HouseRules } from "../generated/protocol";
import { TOTAL_POINTS, TRUMPS_IN } from "../generated/rules";
import { GAMES } from "../net/types";
import { upTo } from "../platform/ranges";
import { GameWithSign } from "../ui/cards";
import { Segments, Select, Toggle } from "../ui/fields";
import { NumberField } from "./number-field";
import { gameToSend, isCutShort, isLoss, outcomeOf, winning } from "./state/game-draft";
import { plainContract } from "./state/types";

interface Props {
  /** The game as typed. The fields show `gameToSend(game)`, which is also what must be sent. */
  game: DescribedGame;
  choices: Choices;
  rules: HouseRules;
  onChange(game: DescribedGame): void;
}

type Level = keyof typeof text.levels;
const JACKS = TRUMPS_IN.grand.length;
const UNCOUNTED = { points: null, defenders_points: 0 };
const SIXTY = TOTAL_POINTS / 2;

/** Changes the contract. A win moves to the newly announced level, except a hand-picked schwarz. */
function withContract(game: DescribedGame, contract: Contract): DescribedGame {
  const isKept =
    isLoss(game.outcome) ||
    contract.announced === game.contract.announced ||
    (game.outcome === "won_schwarz" && game.contract.announced !== "schwarz");
  return { ...game, contract, outcome: isKept ? game.outcome : winning(contract) };
}

function declaredAs({ game, hand, announced, ouvert, revolution }: Contract): string {
  if (revolution) return "Revolution";
  if (ouvert) return game === "null" && hand ? "Ouvert Hand" : "Ouvert";
  if (announced) return text.announced[announced];
  return hand ? "Hand" : text.withSkat;
}

function Declared({ game, choices, onChange }: Props) {
  const { contract } = gameToSend(game, choices);
  const ofGame = choices.contracts.filter((each) => each.game === contract.game);
  const offered = ofGame.filter((each) => !each.spitze);
  const choose = (chosen: Contract) => onChange(withContract(game, chosen));
  return (
    <>
      <Segments
        label={text.declared}
        look="tight"
        value={offered.findIndex((each) => declaredAs(each) === declaredAs(contract))}
        options={offered.map((_, index) => index)}
        show={(index) => declaredAs(offered[index] ?? contract)}
        onChange={(index) => choose({ ...(offered[index] ?? contract), spitze: contract.spitze })}
      />
      {ofGame.length > offered.length && (
        <Toggle
          label="Spitze"
          value={contract.spitze}
          onChange={(spitze) => choose({ ...contract, spitze })}
        />
      )}
    </>
  );
}

function Matadors({ game, choices, onChange }: Props) {
  const { matadors } = gameToSend(game, choices);
  const [count, sign] = [Math.abs(matadors), Math.sign(matadors)];
  const counts = upTo(TRUMPS_IN[game.contract.game].length);
  const counting = {
    value: count,
    onChange: (chosen: number) => onChange({ ...game, matadors: sign * chosen }),
  };
  return (
    <div class="matadors">
      <Segments<"with" | "without">
        label={text.matadors}
        value={sign > 0 ? "with" : "without"}
        options={["with", "without"]}
        show={(side) => text.sides[side]}
        onChange={(side) => onChange({ ...game, matadors: side === "with" ? count : -count })}
      />
      <Segments {...counting} label={text.howMany} look="bare" options={counts.slice(0, JACKS)} />
      {count >= JACKS && counts.length > JACKS && (
        <Segments {...counting} label={text.more} look="bare" options={counts.slice(JACKS)} />
      )}
    </div>
  );
}

function OutcomeFields({ game, choices, rules, onChange }: Props) {
  const { outcome, points, contract } = gameToSend(game, choices);
  const [first, second = "simple"] = outcome?.split("_") ?? [];
  const end = first === "conceded" ? "lost" : (first as "won" | "lost" | undefined);
  const hasSixtyAll = end === "lost" && rules.bock.includes("sixty_all");
  const isSixtyAll = hasSixtyAll && outcome === "lost" && points === SIXTY;
  const level = first === "conceded" ? first : isSixtyAll ? "sixty_all" : (second as Level);
  const levels: Level[] = ["simple", "schneider", "schwarz"];
  if (hasSixtyAll) levels.push("sixty_all");
  if (end === "lost") levels.push("conceded");

  /** Typed points are kept only if they fit the chosen outcome. */
  function set(key: string | null) {
    const chosen = { ...game, foul: null, outcome: key as DescribedGame["outcome"] };
    const fits = outcomeOf(chosen) === key && !isCutShort(game) && !isCutShort(chosen);
    onChange(
      fits && !isSixtyAll && contract.game !== "null" ? chosen : { ...chosen, ...UNCOUNTED },
    );
  }
  function reach(chosen: Level) {
    if (chosen === "sixty_all") onChange({ ...game, ...UNCOUNTED, outcome: "lost", points: SIXTY });
    else if (chosen === "conceded") set(chosen);
    else set(chosen === "simple" ? `${end}` : `${end}_${chosen}`);
  }
  return (
    <>
      <Segments<"won" | "lost" | null>
        label={text.outcome}
        value={end ?? null}
        options={["won", "lost"]}
        show={(each) => each && text.ends[each]}
        onChange={(each) => set(each === "won" ? winning(contract) : each)}
      />
      {end && contract.game !== "null" && (
        <Segments<Level>
          label={text.level}
          look="bare tight"
          value={level}
          options={levels}
          show={(each) => text.levels[each]}
          onChange={reach}
        />
      )}
      {contract.spitze && (
        <Toggle
          label={text.spitzeMissed}
          value={game.spitze_missed}
          onChange={(spitze_missed) => onChange({ ...game, spitze_missed })}
        />
      )}
    </>
  );
}

/** `matadors` replaces the buttons for choosing them. */
export function GameFields(props: Props & { matadors?: ComponentChildren }) {
  const { game, choices, onChange } = props;
  function chooseGame(name: Contract["game"]) {
    const isAlike = name !== "null" && game.contract.game !== "null";
    const plain = { ...plainContract(name), hand: game.contract.hand };
    onChange(withContract(game, isAlike ? { ...game.contract, game: name } : plain));
  }
  return (
    <>
      <Segments
        label={text.game}
        look="games"
        value={game.contract.game}
        options={GAMES}
        show={(name) => <GameWithSign game={name} />}
        onChange={chooseGame}
      />
      {game.contract.game !== "null" && (props.matadors ?? <Matadors {...props} />)}
      <Declared {...props} />
      <OutcomeFields {...props} />
      {choices.calls.length > 0 && (
        <Segments
          label={text.calls}
          value={gameToSend(game, choices).calls}
          options={[0, ...upTo(choices.calls.length)]}
          show={(calls) =>
            calls ? doublingText.names[choices.calls[calls - 1] ?? "kontra"] : text.noCall
          }
          onChange={(calls) => onChange({ ...game, calls })}
        />
      )}
    </>
  );
}

/** The fields that most games do not need: the bid, the exact points and fouls. */
export function GameDetails({ game, choices, onChange }: Props) {
  const hasPoints = game.contract.game !== "null";
  const limits = { min: 0, max: TOTAL_POINTS };
  const count = (points: number | null) => onChange({ ...game, points });
  function setFoul(foul: DescribedGame["foul"]) {
    const changed = { ...game, foul };
    // Clear the points if their meaning changes between the final count and the count at a foul.
    onChange(isCutShort(changed) === isCutShort(game) ? changed : { ...changed, ...UNCOUNTED });
  }
  return (
    <>
      <div class="pair even">
        <Select
          label={text.bid}
          value={game.bid}
          options={choices.bids}
          onChange={(bid) => onChange({ ...game, bid })}
        />
        {hasPoints && !isCutShort(game) && (
          <NumberField {...limits} label={text.points} value={game.points} onChange={count} />
        )}
      </div>
      <Select
        label={text.foul}
        value={game.foul}
        options={[null, "declarer", "defenders"]}
        show={(foul) => text.fouls[`${foul}`]}
        onChange={setFoul}
      />
      {game.foul && <p class="hint">{text.foulHint}</p>}
      {hasPoints && isCutShort(game) && (
        <div class="pair even">
          <NumberField {...limits} label={text.pointsSoFar} value={game.points} onChange={count} />
          <NumberField
            {...limits}
            label={text.defendersSoFar}
            value={game.defenders_points}
            blank={0}
            onChange={(points) => onChange({ ...game, defenders_points: points ?? 0 })}
          />
        </div>
      )}
    </>
  );
}
