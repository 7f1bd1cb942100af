import { useState } from "preact/hooks";
import text from "#text/group/evenings";
import groupText from "#text/group/group";
import listText from "#text/list";
import type { EveningLine } from "../../generated/protocol";
import { Panel } from "../../room/parts/panel";
import { dotted, listed } from "../../text/common";
import { isolated } from "../../text/names";
import { ListingBox } from "../../ui/listing";
import { dayInWords } from "../days";
import { GroupAnswer, GroupOpener, Pager, YearChoice } from "../parts";
import { useGroup } from "../session";
import { EarlierEvenings } from "./earlier";

export function titleOf({ title, kind, series, players, is_weekly }: EveningLine): string {
  return dotted(
    is_weekly ? text.weekly : isolated(title) || text.kinds[kind],
    kind === "table" && series > 1 && listText.seriesNumber(series),
    players > 0 && text.players(players),
  );
}

export function EveningListings({ evenings }: { evenings: EveningLine[] }) {
  const group = useGroup();
  return (
    <ul>
      {evenings.map((line) => {
        const winners = listed(line.winners.map(group.nameOf));
        return (
          <li key={line.evening}>
            <ListingBox
              href={group.href("evening", line.evening)}
              title={dayInWords(line.day)}
              detail={dotted(
                titleOf(line),
                line.is_on ? text.isOn : winners && text.wonBy(winners),
                line.corrected && listText.corrected,
              )}
            />
          </li>
        );
      })}
    </ul>
  );
}

function EveningsOf({ year }: { year: number | null }) {
  const { id } = useGroup();
  const [skip, setSkip] = useState(0);
  return (
    <GroupAnswer to={{ type: "get_group_evenings", group: id, year, skip }}>
      {({ evenings, more }) => (
        <>
          {evenings.length === 0 && <p>{text.none}</p>}
          <EveningListings evenings={evenings} />
          <Pager skip={skip} shown={evenings.length} more={more} onSkip={setSkip} />
        </>
      )}
    </GroupAnswer>
  );
}

export function EveningsPage() {
  const { year, view } = useGroup();
  return (
    <Panel title={groupText.evenings} look="list-board">
      {view.years.length > 0 && <YearChoice />}
      <EveningsOf key={year} year={year} />
      {view.is_keeper && (
        <GroupOpener label={text.addEarlier} icon="plus">
          {(close) => <EarlierEvenings onDone={close} />}
        </GroupOpener>
      )}
    </Panel>
  );
}
