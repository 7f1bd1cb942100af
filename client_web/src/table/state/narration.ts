// Puts the game into words for screen readers.

import housePlayText from "#text/house-play";
import text from "#text/narration";
import playText from "#text/play";
import type { ChatLine, View } from "../../generated/protocol";
import type { PlayedCard } from "../../net/types";
import { announce } from "../../state/announcements";
import { cardName, cardNames, contractName } from "../../text/cards";
import { wordsOf } from "../../text/chat";
import { signed } from "../../text/figures";
import { playerName, seatName, speakerName } from "../../text/names";
import { promptInWords, proposalInWords } from "../../text/play";
import { resultInWords } from "../../text/result";
import type { Happening } from "./happenings";
import {
  doubledInWords,
  houseHappeningInWords,
  partnersInWords,
  toComeInWords,
} from "./house-happenings";
import type { Frame } from "./pacer";
import { sortedFor } from "./sorting";
import { currentPlays, isInGame, orderOf, playsOf, takenSeats } from "./view-facts";

export function handInWords(view: View): string {
  const cards = sortedFor(orderOf(view), view.hand);
  return cards.length > 0 ? text.hand(cardNames(cards)) : "";
}

function playsInWords(view: View, plays: PlayedCard[]): string {
  return plays.map(({ seat, card }) => `${seatName(view, seat)}: ${cardName(card)}`).join(", ");
}

function openHandInWords(view: View): string {
  return view.open_hand ? text.openHand(cardNames(view.open_hand)) : "";
}

export function situationInWords(view: View): string {
  if (!isInGame(view)) return "";
  const { contract, declarer, turn, trick, points } = view;
  return [
    contract && text.declared(seatName(view, declarer), contractName(contract)),
    view.ramsch && housePlayText.ramschBegins,
    doubledInWords(view),
    toComeInWords(view),
    view.bid > 0 && `${playText.bid(view.bid)}.`,
    trick.length > 0 && text.trick(playsInWords(view, currentPlays(view))),
    points && `${playText.points(points.declarer, points.defenders)}.`,
    openHandInWords(view),
    turn !== null && `${playText.turnOf(seatName(view, turn))}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function lastTrickInWords(view: View): string {
  const trick = view.last_trick;
  if (trick === null) return text.noLastTrick;
  const plays = playsInWords(view, playsOf(view.playing, trick));
  return `${plays}. ${playText.trickTo(seatName(view, trick.winner))}.`;
}

export function standingsInWords(view: View): string {
  const lines = view.standings.map(
    (line) => `${playerName(view, line.player)} ${signed(line.total)}`,
  );
  return lines.join(", ");
}

function inWords(view: View, happening: Happening): string {
  const who = "seat" in happening ? seatName(view, happening.seat) : "";
  switch (happening.type) {
    case "dealt": {
      const position = playText.positions[view.playing.indexOf(view.seat ?? -1)];
      const dealt = text.dealt(seatName(view, view.dealer));
      return `${dealt} ${position ? text.position(position) : ""} ${handInWords(view)} ${doubledInWords(view)}`;
    }
    case "called":
      return text.called[happening.call.kind](who, happening.call.value);
    case "won_auction":
      return text.wonAuction(who, view.bid);
    case "picked_up":
      return view.skat.length > 0 ? text.skat(cardNames(view.skat)) : text.pickedUp(who);
    case "declared":
      return `${text.declared(who, contractName(happening.contract))} ${openHandInWords(view)}`;
    case "played":
      return `${playsInWords(view, [happening])}.`;
    case "took_trick":
      return `${playText.trickTo(seatName(view, happening.trick.winner))}.`;
    case "proposed":
      return `${proposalInWords(view, happening.proposal)} ${openHandInWords(view)}`;
    case "proposal_dropped":
      return text.proposalDropped;
    case "taken_back":
      return `${text.takenBack} ${situationInWords(view)}`;
    case "ended":
      return `${resultInWords(view, happening.review)} ${toComeInWords(view)}`;
    case "exchanged":
      return `${houseHappeningInWords(view, happening)} ${handInWords(view)}`;
    default:
      return houseHappeningInWords(view, happening);
  }
}

function seatChanges(before: View, after: View): string[] {
  return takenSeats(after).flatMap((seat) => {
    const [was, is] = [before.seats[seat], after.seats[seat]];
    const who = seatName(after, seat);
    if (was?.player !== is?.player) return text.sits(who);
    if (was?.stand_in !== is?.stand_in) return is?.stand_in ? text.standIn(who) : text.back(who);
    if (before.online[seat] === after.online[seat]) return [];
    return after.online[seat] ? text.back(who) : text.offline(who);
  });
}

const mayKontra = (view: View) => view.offers.includes("kontra");

export function announceFrame({ view, happenings }: Frame, previous: Frame | null): void {
  const isAsked = view.prompt !== null && view.prompt.id !== previous?.view.prompt?.id;
  const isArriving = previous?.view.deal !== view.deal && happenings.length === 0;
  announce(
    ...(isArriving ? [situationInWords(view), handInWords(view)] : []),
    ...(previous ? seatChanges(previous.view, view) : []),
    ...happenings.map((happening) => inWords(view, happening).trim()),
    isAsked && view.prompt ? promptInWords(view, view.prompt) : "",
    isAsked ? partnersInWords(view) : "",
    mayKontra(view) && !(previous && mayKontra(previous.view)) ? housePlayText.mayKontra : "",
  );
}

export function announceChat(view: View, lines: ChatLine[]): void {
  announce(...lines.map((line) => `${speakerName(view, line)}: ${wordsOf(line)}`));
}
