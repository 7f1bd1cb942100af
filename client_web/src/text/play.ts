import doublingText from "#text/doublings";
import housePlayText from "#text/house-play";
import playText from "#text/play";
import type { Proposal, View } from "../generated/protocol";
import type { Prompt } from "../net/types";
import { seatName } from "./names";

export function promptInWords(view: View, prompt: Prompt): string {
  switch (prompt.type) {
    case "bid_prompt":
      return view.hearing === null
        ? playText.askLast
        : playText.askBid(seatName(view, view.hearing));
    case "hold_prompt":
      return playText.askHold(seatName(view, view.saying), prompt.value);
    case "skat_prompt":
      return playText.askSkat(view.bid);
    case "declare_prompt":
      return playText.askDeclare;
    case "card_prompt":
      return view.trick.length === 0 ? playText.yourLead : playText.yourTurn;
    case "lay_away_prompt":
      return housePlayText.askLayAway;
    default:
      return view.question ? housePlayText.ask[view.question] : playText.yourTurn;
  }
}

export function proposalInWords(view: View, { kind, seat }: Proposal): string {
  const isNullClaim = kind === "claim" && view.contract?.game === "null";
  return (isNullClaim ? playText.claimsAtNull : playText.proposals[kind])(seatName(view, seat));
}

/** What a player says to double when a house rule asks this question. */
export function doublingInWords(question: View["question"]): string {
  const calls: Partial<Record<string, string>> = {
    ...doublingText.names,
    knock: housePlayText.knock,
  };
  return calls[question ?? ""] ?? "";
}
