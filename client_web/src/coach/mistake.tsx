import text from "#text/grades";
import type { Card, Mistake } from "../generated/protocol";
import { cardName, contractName } from "../text/cards";
import { chancesInWords } from "../text/chances";
import { signed } from "../text/figures";
import { reasonInWords } from "../text/reasons";

const CARDS_IN_TRICK = 3;

export function placeOf({ kind, step }: Mistake): string {
  return kind === "card" ? text.trick(Math.floor(step / CARDS_IN_TRICK) + 1) : text.kinds[kind];
}

function moveInWords({ bid }: Mistake, move: Mistake["played"]): string {
  switch (move.type) {
    case "play":
      return cardName(move.card);
    case "declare":
      return contractName(move.contract);
    case "bid":
      return text.bid(move.value);
    case "hold":
      return text.hold(bid);
    default:
      return move.type === "pass" ? text.pass : text.pickUp;
  }
}

function betterInWords(mistake: Mistake): string {
  const { kind, better, played } = mistake;
  if (kind !== "discards" || better.type !== "declare" || played.type !== "declare") {
    return text.better(moveInWords(mistake, better), moveInWords(mistake, played));
  }
  const onlyIn = (one: Card[] = [], other: Card[] = []) =>
    one
      .filter((card) => !other.includes(card))
      .map(cardName)
      .join(` ${text.and} `);
  return text.discard(
    onlyIn(better.discards, played.discards),
    onlyIn(played.discards, better.discards),
  );
}

/** The figures that show the mistake. Expected points always appear, as chances can be equal. */
function oddsInWords({ kind, better_odds: better, played_odds: played, missed }: Mistake): string {
  const worths = text.worths(signed(better.worth ?? 0, "+"), signed(played.worth ?? 0, "+"));
  if (kind === "card" && better.chance != null) {
    const won = { chance: better.chance, played_chance: played.chance ?? 0 };
    return `${chancesInWords({ ...won, missed })} ${worths}`;
  }
  const { contract, chance } = better.contract ? better : played;
  if (kind !== "call" || !contract || chance == null) return worths;
  return `${text.prospect(contractName(contract), chance)} ${worths}`;
}

/** The better move, then the reason if one holds, then the odds. */
export function Explanation({ mistake }: { mistake: Mistake }) {
  return (
    <span data-mistake={mistake.kind}>
      <b>{betterInWords(mistake)}</b>{" "}
      {mistake.reason && <span data-reason>{reasonInWords(mistake.reason)} </span>}
      <span class="hint">{oddsInWords(mistake)}</span>
    </span>
  );
}

/** The inside of a link or button in a `<ol class="costly">`. */
export function MistakeEntry({ mistake, where }: { mistake: Mistake; where: string }) {
  return (
    <>
      <span>
        <small class="name">{where}</small>
        <Explanation mistake={mistake} />
      </span>
      <span class="shift">{signed(-mistake.cost)}</span>
    </>
  );
}
