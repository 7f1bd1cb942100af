import phrases from "#text/chat-phrases";
import type { ChatLine } from "../generated/protocol";

export function wordsOf({ phrase, text }: ChatLine): string {
  return phrase ? phrases[phrase] : text;
}
