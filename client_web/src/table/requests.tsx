import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import playText from "#text/play";
import text from "#text/table";
import termsText from "#text/terms";
import { settings } from "../state/settings";
import { listed } from "../text/common";
import { seatName, spectatorName } from "../text/names";
import { proposalInWords } from "../text/play";
import { Button } from "../ui/button";
import { NameField, ownName } from "../ui/fields";
import { useTable } from "./context";
import { Offer } from "./offer";
import { lateComputer, seatsDueForStandIn } from "./state/waiting";
import { ChangedTerms } from "./terms";

interface RequestProps {
  words: string;
  field?: ComponentChildren;
  children?: ComponentChildren;
}

function Request({ words, field, children }: RequestProps) {
  return (
    <div class="request paper">
      <p>{words}</p>
      {field}
      {children && <div>{children}</div>}
    </div>
  );
}

function Reclaim() {
  const { seat, offers } = useTable().view;
  const [isPutOff, setPutOff] = useState(false);
  // Asks for a name if the browser has none, or reclaiming would rename the host to "Guest".
  const [asksName, setAsksName] = useState(false);
  const hasName = settings.value.name.trim() !== "";
  if (!hasName && !asksName) setAsksName(true);
  // Without a seat, only a host waiting to get it back after this game is offered `ask_stand_in`.
  if (seat === null && offers.includes("ask_stand_in")) return <Request words={text.seatedSoon} />;
  if (isPutOff || !offers.includes("reclaim")) return null;
  return (
    <Request words={text.yourTable} field={asksName && <NameField required />}>
      <Button onClick={() => setPutOff(true)}>{text.notNow}</Button>
      <Offer
        move={{ type: "reclaim", name: ownName() }}
        label={text.reclaim}
        warning={text.reclaimDetail}
        disabled={!hasName}
        look="primary"
      />
    </Request>
  );
}

/** Whatever is asked of the viewer, or holds the table up, outside the order of turns. */
export function Requests() {
  const { view } = useTable();
  const { proposal, offers, looking } = view;
  const own = view.seats[view.seat ?? -1];
  const isAsking = looking !== null && view.seats[looking]?.onlooker?.allowed === false;
  const late = lateComputer(view);
  const unasked = view.seats.flatMap((each, seat) =>
    each?.must_agree && each.stand_in && view.phase !== "finished" ? [seatName(view, seat)] : [],
  );
  return (
    <div class="requests" role="status">
      {view.paused && <Request words={text.paused} />}
      {late !== null && <Request words={text.computerIsLate(seatName(view, late))} />}
      <ChangedTerms />
      {unasked.length > 0 && <Request words={termsText.mustAgree(listed(unasked))} />}
      {proposal && (
        <Request words={proposalInWords(view, proposal)}>
          <Offer move={{ type: "decline" }} label={playText.decline} />
          <Offer move={{ type: "agree" }} label={playText.agree} look="primary" />
        </Request>
      )}
      {offers.includes("withdraw") && (
        <Request words={playText.conceding}>
          <Offer move={{ type: "withdraw" }} label={playText.withdraw} />
        </Request>
      )}
      {offers.includes("come_back") && (
        <Request words={text.away}>
          <Offer move={{ type: "come_back" }} label={text.comeBack} look="primary" />
        </Request>
      )}
      {offers.includes("allow_look") && (
        <Request words={text.asksToLook(spectatorName(own?.onlooker?.name ?? ""))}>
          <Offer move={{ type: "end_look" }} label={text.refuse} />
          <Offer move={{ type: "allow_look" }} label={text.allow} look="primary" />
        </Request>
      )}
      <Reclaim />
      {isAsking && <Request words={text.askedToLook(seatName(view, looking))} />}
      {seatsDueForStandIn(view).map((seat) => (
        <Request key={seat} words={text.keepsWaiting(seatName(view, seat))}>
          <Offer move={{ type: "ask_stand_in", seat }} label={text.askStandIn} />
        </Request>
      ))}
    </div>
  );
}
