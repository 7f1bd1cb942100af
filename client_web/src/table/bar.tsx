import chatText from "#text/chat";
import playText from "#text/play";
import practiceText from "#text/practice";
import resultText from "#text/result";
import text from "#text/table";
import type { View } from "../generated/protocol";
import { hasSpaceForSidebar } from "../platform/media";
import { contractName } from "../text/cards";
import { dotted } from "../text/common";
import { seatName } from "../text/names";
import { GameSign } from "../ui/cards";
import { Icon } from "../ui/icon";
import { useTable } from "./context";
import { DialogButton } from "./dialog-button";
import { HintButton } from "./play/hint";
import { isAlone, isInGame } from "./state/view-facts";

const LONG_CONTRACT = 9;

export function roundOf({ round, last_round }: View): string {
  return round === last_round && round > 1 ? text.lastRound : text.round(round, last_round);
}

function titleOf(view: View): string {
  if (view.contract) return contractName(view.contract);
  if (view.phase === "preparing" || view.ramsch) return "Ramsch";
  if (view.bid > 0) return playText.bid(view.bid);
  if (isInGame(view)) return playText.auction;
  if (view.phase === "finished") return text.finalScore;
  return view.review ? resultText.game(view.deal - view.first_deal + 1) : text.title;
}

/** The computers' level, if they all have the same. */
function levelOf(view: View): string | undefined {
  const [level, other] = new Set(
    view.seats.flatMap((each) => view.players[each?.player ?? -1]?.level ?? []),
  );
  return level && !other ? practiceText.levels[level] : undefined;
}

function Summary({ view }: { view: View }) {
  const { contract, declarer, bid, points, spectators } = view;
  const who = declarer === null ? dotted(roundOf(view), levelOf(view)) : seatName(view, declarer);
  const figures = points
    ? playText.points(points.declarer, points.defenders)
    : contract && bid > 0 && playText.bid(bid);
  return (
    <div class="summary">
      <h1 class={contract && titleOf(view).length > LONG_CONTRACT ? "long" : undefined}>
        {contract && <GameSign game={contract.game} />}
        <span>{titleOf(view)}</span>
      </h1>
      <p>
        <span>{who}</span>
        {figures && <span class="bid-or-points"> · {figures}</span>}
        {spectators > 0 && (
          <span class="audience" role="img" aria-label={text.spectators(spectators)}>
            <Icon name="eye" />
            {spectators}
          </span>
        )}
      </p>
    </div>
  );
}

export function Bar() {
  const { view, chat } = useTable();
  const unread = chat.unread.value;
  const offersHints = view.practice && view.playing.includes(view.seat ?? -1);
  // On a phone the hint takes the chat's place, while there is nobody to chat with.
  const offersChat = !isAlone(view) && (!offersHints || view.spectators > 0);
  return (
    <div class="bar">
      <DialogButton opens="menu" look="tool" icon="menu" />
      <Summary view={view} />
      {offersHints && <HintButton />}
      {!hasSpaceForSidebar.value && (
        <>
          <DialogButton opens="list" look="tool" icon="list" />
          {offersChat && (
            <DialogButton opens="chat" look="tool" icon="chat">
              {chatText.title}
              {unread > 0 && (
                <span class="badge" role="img" aria-label={chatText.unread(unread)}>
                  {unread}
                </span>
              )}
            </DialogButton>
          )}
        </>
      )}
    </div>
  );
}
