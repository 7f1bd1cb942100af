import commonText from "#text/common";
import text from "#text/table";
import { ReportButton } from "../moderation/report";
import { choicesAtTable } from "../moderation/subjects";
import { hrefOf } from "../state/route";
import { seatName } from "../text/names";
import { optionsInWords } from "../text/options";
import { Button, LinkButton } from "../ui/button";
import { NameField, ownName } from "../ui/fields";
import { GroupLinks } from "../ui/group-links";
import { LegalLinks } from "../ui/legal-links";
import { roundOf } from "./bar";
import { issueSeatLink } from "./between/links";
import { OptionsButton } from "./between/seating";
import { useTable } from "./context";
import { DialogButton } from "./dialog-button";
import { Offer } from "./offer";
import { isAlone, isComputer, takenSeats } from "./state/view-facts";

export function Menu() {
  const table = useTable();
  const { view } = table;
  const { seat } = view;
  return (
    <>
      <p class="hint">
        <b>{roundOf(view)}</b>
        <br />
        {optionsInWords(view)}
      </p>
      <div class="menu">
        <GroupLinks />
        {!view.tournament && !view.given_deal && !isAlone(view) && (
          <DialogButton opens="invite" icon="link" />
        )}
        <DialogButton opens="seats" icon="people" />
        <DialogButton opens="rules" icon="info" />
        <OptionsButton />
        {view.offers.includes("ask_to_look") && <DialogButton opens="look" icon="eye" />}
        <Offer
          move={{ type: "end_look" }}
          icon="eye"
          label={seat === null ? text.stopLooking : text.sendAway}
        />
        <Offer move={{ type: "step_away" }} icon="pause" label={text.stepAway} />
        {seat !== null && view.offers.includes("issue_seat_link") && (
          <Button
            icon="phone"
            data-move="issue_seat_link"
            onClick={() => issueSeatLink(table, seat)}
          >
            {text.moveSeat}
          </Button>
        )}
        <Offer
          move={{ type: "call_last_round" }}
          icon="clock"
          label={text.callLastRound}
          warning={text.callLastRoundDetail}
        />
        <Offer
          move={{ type: "finish" }}
          icon="flag"
          label={text.finish}
          warning={text.finishDetail}
        />
        <Offer
          move={{ type: "leave" }}
          icon="exit"
          label={text.leave}
          warning={text.removeDetail}
        />
      </div>
      <div class="menu">
        <DialogButton opens="settings" icon="settings" />
        <DialogButton opens="guide" icon="book" />
        {!isAlone(view) && (
          <LinkButton
            href={hrefOf({ page: "show", table: table.id, key: table.keys.known.value.watch })}
            icon="expand"
          >
            {text.projector}
          </LinkButton>
        )}
        {!view.practice && <ReportButton choices={() => choicesAtTable(table.id, view)} />}
        <LinkButton href={hrefOf({ page: "home" })} icon="home">
          {commonText.home}
        </LinkButton>
      </div>
      <LegalLinks />
    </>
  );
}

export function AskToLook() {
  const { view } = useTable();
  const seats = takenSeats(view).filter(
    (seat) => !isComputer(view, seat) && !view.seats[seat]?.onlooker,
  );
  return (
    <>
      <NameField />
      {seats.map((seat) => (
        <Offer
          key={seat}
          move={{ type: "ask_to_look", seat, name: ownName() }}
          label={text.askOf(seatName(view, seat))}
        />
      ))}
    </>
  );
}
