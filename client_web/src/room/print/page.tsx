import type { ComponentChildren } from "preact";
import linksText from "#text/room/links";
import text from "#text/room/lists";
import roomText from "#text/room/room";
import { dotted } from "../../text/common";
import { roomTitle } from "../../text/room-title";
import { Button } from "../../ui/button";
import { useTitle } from "../../ui/hooks";
import { OnlyHereHint } from "../../ui/link";
import { Pager, usePaging } from "../../ui/pager";
import { QrCode } from "../../ui/qr-code";
import { Go } from "../parts/actions";
import { Name, Typed } from "../parts/name";
import { usePageOnce, useRoom } from "../state/context";
import { type Printout, urlIn } from "../state/paths";
import { BlankList } from "./blank-list";
import { Results } from "./results";

// A large field is printed in batches that fill whole sheets and that a phone can still lay out.
const LISTS_AT_ONCE = 20;
const TABLES_AT_ONCE = 100;
const LINKS_AT_ONCE = 100;

function Slip({ children }: { children: ComponentChildren }) {
  return (
    <li>
      <small>
        <Typed text={roomTitle(useRoom().view.name)} />
      </small>
      {children}
    </li>
  );
}

function BlankLists() {
  const paging = usePaging(LISTS_AT_ONCE);
  const page = usePageOnce({ type: "tables_query", ...paging.range });
  return (
    <>
      <Pager {...paging} count={page?.count ?? 0} />
      {page?.lines.map((line) => (
        <BlankList key={line.table} line={line} series={page.series} />
      ))}
    </>
  );
}

function SeatingCards() {
  const paging = usePaging(TABLES_AT_ONCE);
  const page = usePageOnce({ type: "tables_query", ...paging.range });
  return (
    <>
      <Pager {...paging} count={page?.count ?? 0} />
      <ul class="slips">
        {page?.lines.flatMap(({ table, seats }) =>
          seats.map((who, seat) => (
            <Slip key={who.entrant}>
              <h2>
                <Name of={who} />
              </h2>
              <p>{roomText.series(page.series)}</p>
              <b>{dotted(roomText.table(table), roomText.seat(seat + 1))}</b>
            </Slip>
          )),
        )}
      </ul>
    </>
  );
}

function PersonalLinks() {
  const { id } = useRoom();
  const paging = usePaging(LINKS_AT_ONCE);
  const page = usePageOnce({ type: "entrants_query", ...paging.range });
  return (
    <>
      <Pager {...paging} count={page?.count ?? 0} />
      <p class="hint screen-only">{linksText.whoHasOne}</p>
      <OnlyHereHint url={urlIn(id, "")} />
      <ul class="slips with-codes">
        {page?.lines.map(
          ({ key, status, ...who }) =>
            key !== null &&
            status !== "removed" && (
              <Slip key={key}>
                <h2>
                  <Name of={who} />
                </h2>
                <p>{text.scanToPlay}</p>
                <QrCode url={urlIn(id, "me", key)} />
              </Slip>
            ),
        )}
      </ul>
    </>
  );
}

const PRINTOUTS = {
  lists: BlankLists,
  cards: SeatingCards,
  links: PersonalLinks,
  results: Results,
};

export function isPrintout(word: string): word is Printout {
  return Object.keys(PRINTOUTS).includes(word);
}

export function PrintPage({ what }: { what: Printout }) {
  const Content = PRINTOUTS[what];
  useTitle(text.printouts[what]);
  return (
    <div class="printing">
      <header class="felt wrapping screen-only">
        <h1>{text.printouts[what]}</h1>
        <Go to={[""]} icon="back">
          {roomText.toRoom}
        </Go>
        <Button look="primary" icon="print" onClick={() => print()}>
          {text.print}
        </Button>
      </header>
      <main class="printout">
        <Content />
      </main>
    </div>
  );
}
