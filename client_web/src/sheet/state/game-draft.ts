// The form keeps everything that was typed, but shows and sends only a consistent part of it.
import type { Choices, Contract, DescribedGame } from "../../generated/protocol";
import { POINTS_FITTING, TRUMPS_IN } from "../../generated/rules";

type Outcome = DescribedGame["outcome"];
type Played = keyof typeof POINTS_FITTING;

/** The outcomes that follow from card points. Schwarz depends on tricks. */
const SHOWN_BY_POINTS: Played[] = ["won_schneider", "won", "lost_schneider", "lost"];

/** The outcome of a won game, which includes whatever was announced. */
export function winning({ announced }: Contract): Outcome {
  return announced ? `won_${announced}` : "won";
}

export function isLoss(outcome: Outcome): boolean {
  return outcome !== null && !outcome.startsWith("won");
}

export function isCutShort({ foul, outcome }: DescribedGame): boolean {
  return foul !== null || outcome === "conceded";
}

/** Typed points overrule the chosen outcome for as long as they stand in their field. */
export function outcomeOf({ outcome, points }: DescribedGame): Outcome {
  if (points === null || outcome === "conceded") return outcome;
  const chosen = outcome?.endsWith("schwarz") ? [outcome as Played] : [];
  const fits = (each: Played) =>
    POINTS_FITTING[each][0] <= points && points <= POINTS_FITTING[each][1];
  return [...chosen, ...SHOWN_BY_POINTS].find(fits) ?? outcome;
}

export function gameToSend(typed: DescribedGame, { contracts, calls }: Choices): DescribedGame {
  const isOffered = (rule: "spitze" | "revolution") =>
    typed.contract[rule] && contracts.some((each) => each[rule]);
  const spitze = isOffered("spitze");
  const contract = { ...typed.contract, spitze, revolution: isOffered("revolution") };
  const most = TRUMPS_IN[contract.game].length;
  const outcome = outcomeOf(typed);
  const game: DescribedGame = {
    ...typed,
    contract,
    matadors: most && Math.max(-most, Math.min(most, typed.matadors || 1)),
    calls: Math.min(typed.calls, calls.length),
    outcome: typed.foul ? null : outcome,
    spitze_missed: spitze && typed.spitze_missed,
  };
  if (contract.game !== "null") return game;
  const end = typed.foul ? null : isLoss(outcome) ? "lost" : "won";
  return { ...game, outcome: end, points: null, defenders_points: 0 };
}

/** A stored game, with the outcome to fall back on if its points or its foul are taken away. */
export function typedGame(game: DescribedGame): DescribedGame {
  const outcome = game.foul === "declarer" ? "lost" : game.foul ? null : outcomeOf(game);
  return { ...game, outcome: outcome ?? winning(game.contract) };
}

export function hasBadNumber({ points, defenders_points }: DescribedGame): boolean {
  return [points, defenders_points].some(Number.isNaN);
}
