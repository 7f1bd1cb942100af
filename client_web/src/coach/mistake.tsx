import text from "#text/grades";
import type { Mistake } from "../generated/protocol";
import { cardName, cardNames, contractName } from "../text/cards";
import { signed } from "../text/figures";
import { reasonInWords } from "../text/reasons";

const CARDS_IN_TRICK = 3;

export function placeOf({ kind, step }: Mistake): string {
  return kind === "card" ? text.trick(Math.floor(step / CARDS_IN_TRICK) + 1) : text.kinds[kind];
}

function moveInWords({ kind, bid }: Mistake, move: Mistake["played"]): string {
  switch (move.type) {
    case "play":
      return cardName(move.card);
    case "declare":
      return kind === "discards"
        ? cardNames(move.discards ?? []).replace(", ", " + ")
        : contractName(move.contract);
    case "bid":
      return text.bid(move.value);
    case "hold":
      return text.hold(bid);
    default:
      return move.type === "pass" ? text.pass : text.pickUp;
  }
}

/** Only the figures that made it a mistake: a chance alone can be equal where the worth is not. */
function oddsInWords({ kind, better_odds: better, played_odds: played }: Mistake): string {
  if (kind === "card") return text.chances(better.chance ?? 0, played.chance ?? 0);
  const worths = text.worths(signed(better.worth ?? 0, "+"), signed(played.worth ?? 0, "+"));
  const { contract, chance } = better.contract ? better : played;
  if (kind !== "call" || !contract || chance == null) return worths;
  return `${text.prospect(contractName(contract), chance)} ${worths}`;
}

/** The better move, then the reason if one holds, then the odds. */
export function Explanation({ mistake }: { mistake: Mistake }) {
  const [better, played] = [mistake.better, mistake.played].map((m) => moveInWords(mistake, m));
  return (
    <span data-mistake={mistake.kind}>
      <b>{text.better(better ?? "", played ?? "")}</b>{" "}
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
