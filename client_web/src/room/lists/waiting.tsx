import text from "#text/room/lists";
import sheetText from "#text/sheet";
import { hrefOf, route } from "../../state/route";
import { dotted } from "../../text/common";
import { LinkButton } from "../../ui/button";
import { useRoom } from "../state/context";
import { waitingIn } from "../state/waiting";

/** Leads to the lists for which games still wait on this device, except the one on screen. */
export function WaitingElsewhere() {
  const waiting = waitingIn(useRoom().id).filter(({ list }) => list !== hrefOf(route.value));
  const lists = new Map(waiting.map(({ list, typed }) => [list, typed]));
  return (
    <>
      {[...lists].map(([href, { series, table }]) => (
        <LinkButton key={href} href={href} icon="warning">
          {dotted(
            text.listOf(series, table),
            sheetText.waitingCount(waiting.filter(({ list }) => list === href).length),
          )}
        </LinkButton>
      ))}
    </>
  );
}
