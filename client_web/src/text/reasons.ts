import text from "#text/reasons";
import type { TableReason } from "../generated/protocol";
import { cardName, gameName, jacksName } from "./cards";

export function reasonInWords(reason: TableReason): string {
  const { card, other, suit, game, count, other_count, value } = reason;
  const facts = {
    card: card ? cardName(card) : "",
    other: other ? cardName(other) : "",
    suit: !suit || suit === "trumps" ? text.trumps : gameName(suit),
    game: game ? gameName(game) : "",
    count: count ?? 0,
    otherCount: other_count ?? 0,
    value: value ?? 0,
  };
  return text.reasons[reason.code](facts, jacksName());
}

export function themeName(theme: TableReason["theme"]): string {
  return text.themes[theme];
}
