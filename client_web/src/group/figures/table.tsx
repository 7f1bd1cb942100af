import { useState } from "preact/hooks";
import eveningsText from "#text/group/evenings";
import text from "#text/group/figures";
import groupText from "#text/group/group";
import listText from "#text/list";
import type { GroupTable } from "../../generated/protocol";
import { useAnswer } from "../../net/use-answer";
import { Fold, Panel } from "../../room/parts/panel";
import { categoryName } from "../../text/club";
import { dotted } from "../../text/common";
import { figure } from "../../text/figures";
import { Select } from "../../ui/fields";
import { LINE_STYLES, LineChart } from "../../ui/line-chart";
import { dayInWords } from "../days";
import { categoriesIn } from "../members/details";
import { GroupAnswer, MemberLink, PrintAndSave, YearChoice } from "../parts";
import { useGroup } from "../session";
import { type Ranking, RankingFields, rankingInWords } from "./ranking";
import { Records } from "./records";

function Standings({ lines, ranking, weekly }: GroupTable & { weekly?: boolean }) {
  const { me } = useGroup().view;
  const decimals = ranking.method === "average" ? 1 : 0;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return (
    <table class="figures-table" data-ranking={ranking.method}>
      <thead>
        <tr>
          <th>{listText.rank}</th>
          <th class="who">{text.name}</th>
          <th>{ranking.method === "average" ? text.methods.average : text.points}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ rank, member, score, played, wins, won, lost }) => (
          <tr key={member} class={member === me ? "own" : undefined}>
            <td>{rank ?? "–"}</td>
            <th scope="row" class="who">
              <MemberLink member={member} />
              <small>
                {dotted((weekly ? text.weeks : text.evenings)(played), wins > 0 && text.wins(wins))}
              </small>
              <small>{text.games(won, lost)}</small>
            </th>
            <td>
              <b>{figure(score, digits)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Chart({ chart, days, ranking }: GroupTable) {
  const group = useGroup();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last || first === last) return null;
  // At most one line per style, so that they can be told apart. The viewer's line is always drawn.
  const own = chart.slice(LINE_STYLES).filter(({ member }) => member === group.view.me);
  const lines = [...chart.slice(0, LINE_STYLES - own.length), ...own].map(({ member, scores }) => ({
    name: group.nameOf(member),
    totals: ranking.method === "average" ? scores : [0, ...scores.map((score) => score ?? 0)],
  }));
  const span = text.span(dayInWords(first), dayInWords(last));
  return (
    <Panel title={text.chart}>
      <p class="hint">{span}</p>
      <LineChart label={`${text.chart}: ${span}`} lines={lines} />
    </Panel>
  );
}

function Weeks({ category }: { category: string | null }) {
  const { id, year, view } = useGroup();
  const wanted = { year, category, weekly: true };
  const { answer } = useAnswer({ type: "get_group_table", group: id, ...wanted }, view.revision);
  if (answer?.type !== "group_table" || answer.lines.length === 0) return null;
  return (
    <Panel title={dotted(eveningsText.weekly, year !== null && `${year}`)} look="weeks">
      <p class="hint">{`${text.weeks(answer.evenings)}. ${text.weeksRule}`}</p>
      <Standings {...answer} weekly />
      <PrintAndSave of="table" {...wanted} />
    </Panel>
  );
}

export function TablePage() {
  const group = useGroup();
  const { id, year, view } = group;
  const [chosen, setRanking] = useState<Ranking | null>(null);
  const [category, setCategory] = useState<string | null>(null);
  const wanted = { year, ranking: chosen ?? view.settings.ranking, category };
  const categories = categoriesIn(view);
  const title = dotted(text.title(year), category !== null && categoryName(category));
  return (
    <GroupAnswer to={{ type: "get_group_table", group: id, ...wanted }}>
      {(table) => (
        <div class="room-columns">
          <div>
            <Panel title={title}>
              <div class="stack screen-only">
                {view.years.length > 0 && <YearChoice />}
                <Fold title={text.otherwise}>
                  <RankingFields value={wanted.ranking} onChange={setRanking} />
                  {categories.length > 0 && (
                    <Select
                      label={text.category}
                      value={category}
                      options={[null, ...categories]}
                      show={(each) => (each === null ? groupText.everyone : categoryName(each))}
                      onChange={setCategory}
                    />
                  )}
                </Fold>
              </div>
              {table.lines.length === 0 ? (
                <p>{text.nothingYet}</p>
              ) : (
                <>
                  <p class="hint">{`${text.evenings(table.evenings)}. ${rankingInWords(table.ranking)}`}</p>
                  <Standings {...table} />
                  <p class="hint screen-only">{text.tapAName}</p>
                  <PrintAndSave of="table" {...wanted} />
                </>
              )}
            </Panel>
            <Weeks category={category} />
          </div>
          {table.lines.length > 0 && (
            <div>
              <Chart {...table} />
              <Records />
            </div>
          )}
        </div>
      )}
    </GroupAnswer>
  );
}
