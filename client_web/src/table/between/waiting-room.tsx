import resultText from "#text/result";
import text from "#text/table";
import { optionsInWords } from "../../text/options";
import { explain } from "../../text/refusals";
import { Scroller } from "../../ui/dialog";
import { GroupLinks } from "../../ui/group-links";
import { LegalLinks } from "../../ui/legal-links";
import { useTable } from "../context";
import { TablePayments } from "../list/payments";
import { Offer } from "../offer";
import { Requests } from "../requests";
import { Invitation } from "./links";
import { NobodyCame } from "./nobody-came";
import { OptionsButton, Seating, SitDown } from "./seating";

export function WaitingRoom() {
  const { view } = useTable();
  const isOver = view.phase === "finished";
  const title = view.offers.includes("sit") ? text.invited : text.waiting;
  return (
    <div class="between">
      <Requests />
      <div class="paper page">
        <Scroller class="stack">
          <h2>{isOver ? resultText.seriesOver : title}</h2>
          {view.closed && (
            <p role="status">{explain({ type: "not_allowed", because: "table_closed" })}</p>
          )}
          <SitDown />
          <NobodyCame />
          <Offer move={{ type: "rematch" }} label={resultText.rematch} look="primary" />
          <Seating />
          <GroupLinks />
          <TablePayments />
          {view.seat !== null && !isOver && <Invitation />}
          <div class="options-line wrapping">
            <p class="hint">{optionsInWords(view)}</p>
            <OptionsButton />
          </div>
          <LegalLinks />
        </Scroller>
      </div>
    </div>
  );
}
