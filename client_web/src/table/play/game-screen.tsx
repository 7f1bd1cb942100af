import { useState } from "preact/hooks";
import { isRoomy } from "../../platform/media";
import { GameSign } from "../../ui/cards";
import { useTable } from "../context";
import { Requests } from "../requests";
import { seatsAround, takenSeats } from "../state/view-facts";
import { Bidding } from "./bidding";
import { Declaring, SkatChoice } from "./declaring";
import { HandOfCards } from "./hand";
import { HouseQuestion } from "./house-questions";
import { Backs, Seat, ShownCards, SittingOut } from "./seat";
import { Status } from "./status";
import { Tools } from "./tools";
import { Skat, Trick } from "./trick";

function Emblem() {
  return (
    <div class="emblem">
      {(["clubs", "spades", "hearts", "diamonds"] as const).map((game) => (
        <GameSign key={game} game={game} />
      ))}
    </div>
  );
}

function Centre() {
  const { view, prompt, hand } = useTable();
  const [handGameAt, setHandGameAt] = useState<number | null>(null);
  if (prompt?.type === "declare_prompt") return <Declaring key={prompt.id} prompt={prompt} />;
  if (prompt && "contracts" in prompt && prompt.id === handGameAt) {
    return <Declaring key={prompt.id} prompt={prompt} onBack={() => setHandGameAt(null)} />;
  }
  function grandHand() {
    hand.sortFor("grand");
    setHandGameAt(prompt?.id ?? null);
  }
  const isHouseQuestion = prompt !== null && view.question !== null;
  return (
    <>
      <div class="stage">
        {isRoomy.value && <Emblem />}
        {view.phase === "playing" ? <Trick /> : <Skat />}
      </div>
      {prompt?.type === "skat_prompt" && (
        <SkatChoice prompt={prompt} onHandGame={() => setHandGameAt(prompt.id)} />
      )}
      {isHouseQuestion && <HouseQuestion key={prompt.id} onGrandHand={grandHand} />}
      {view.phase === "auction" ? (
        <Bidding />
      ) : (
        prompt?.type !== "skat_prompt" && !isHouseQuestion && <Status />
      )}
    </>
  );
}

export function GameScreen() {
  const { view, frame, prompt } = useTable();
  const [near = 0, left = 0, right = 0] = seatsAround(view);
  const seesHand = near === view.seat || view.hand.length > 0;
  return (
    <div
      class={`game ${seesHand ? "sees-hand" : ""}`}
      data-interlude={frame.interlude}
      data-prompt={prompt?.type}
    >
      {isRoomy.value && <div class="tabletop" />}
      <div class="benches">
        {takenSeats(view)
          .filter((seat) => !view.playing.includes(seat))
          .map((seat) => (
            <SittingOut key={seat} seat={seat} />
          ))}
      </div>
      <Seat seat={left} place="left" />
      <Seat seat={right} place="right" />
      <div class="centre">
        <Requests />
        <Centre />
      </div>
      <Seat seat={near} place="near" />
      {seesHand ? (
        <HandOfCards />
      ) : (
        <div class="hand unknown">
          {near === view.declarer && view.open_hand ? <ShownCards /> : <Backs seat={near} />}
        </div>
      )}
      <Tools />
    </div>
  );
}
