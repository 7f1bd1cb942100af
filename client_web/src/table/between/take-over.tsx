import { useEffect } from "preact/hooks";
import text from "#text/table";
import { hrefOf } from "../../state/route";
import { LinkButton } from "../../ui/button";
import { useTitle } from "../../ui/hooks";
import { MessagePage } from "../../ui/problem";
import { useTable } from "../context";
import { Offer } from "../offer";
import { TableTerms } from "../terms";

/** Where a seat link leads. It takes a tap, so that a messenger's preview cannot use it up. */
export function TakeOver({ seatKey }: { seatKey: string }) {
  const { id, view, route } = useTable();
  const toTable = hrefOf({ page: "t", table: id, key: route.key });
  useTitle(text.seatLink);
  useEffect(() => {
    if (view.seat !== null) location.replace(toTable);
  }, [view.seat]);
  return (
    <MessagePage title={text.seatLink}>
      <p>{view.offers.includes("use_seat_link") ? text.takeOverDetail : text.takeOverLater}</p>
      <TableTerms />
      <Offer move={{ type: "use_seat_link", key: seatKey }} label={text.takeOver} look="primary" />
      <LinkButton href={toTable}>{text.justWatch}</LinkButton>
    </MessagePage>
  );
}
