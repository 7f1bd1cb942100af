import profileText from "#text/profile";
import text from "#text/season";
import type { SeasonLine, SeasonTable } from "../generated/protocol";
import { hrefOf } from "../state/route";
import { figure } from "../text/figures";
import { HeadedTable, namesColumn } from "../ui/headed-table";
import { whenEnded } from "./season-form";

/** With more tournaments than this, and on a phone, the results stand under each name. */
const MOST_COLUMNS = 8;

function Result({ line, index }: { line: SeasonLine; index: number }) {
  const points = line.points[index];
  if (points == null) return <>–</>;
  if (!line.dropped.includes(index)) return <>{figure(points)}</>;
  return (
    <s>
      {figure(points)}
      <span class="unseen"> {text.dropped}</span>
    </s>
  );
}

function Results({ line }: { line: SeasonLine }) {
  const played = [...line.points.keys()].filter((index) => line.points[index] !== null);
  return (
    <small class="results">
      {played.map((index) => (
        <span key={index}>
          <b>T{index + 1}</b> <Result line={line} index={index} />
        </span>
      ))}
    </small>
  );
}

export function Standings({ plan, rooms, lines, players }: SeasonTable) {
  if (!lines.length) return <p class="paper box">{text.nothingYet}</p>;
  const digits = { minimumFractionDigits: plan.method === "average" ? 1 : 0 };
  const ended = rooms.filter(({ at }) => at !== null);
  const results = ended.map(({ name }, n) => ({
    class: "result",
    title: name,
    children: `T${n + 1}`,
  }));
  return (
    <div class="paper box">
      <HeadedTable
        class={`figures-table season ${ended.length > MOST_COLUMNS ? "" : "in-columns"}`}
        headings={[profileText.rank, namesColumn(profileText.player), text.points, ...results]}
      >
        <tbody>
          {lines.map((line, place) => (
            <tr key={place}>
              <td>{line.rank ?? "–"}</td>
              <th scope="row" class="who">
                <bdi class="name">{line.name || profileText.player}</bdi>
                <Results line={line} />
              </th>
              <td>
                <strong>{figure(line.score, digits)}</strong>
              </td>
              {ended.map(({ room }, index) => (
                <td key={room} class="result">
                  <Result line={line} index={index} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </HeadedTable>
      {players > lines.length && <p class="hint">{text.cutOff(lines.length, players)}</p>}
    </div>
  );
}

export function Legend({ rooms }: SeasonTable) {
  return (
    <ol class="season-rooms">
      {rooms.map((each, index) => (
        <li key={each.room}>
          <strong>T{index + 1}</strong>{" "}
          <a href={hrefOf({ page: "room", room: each.room })}>
            <bdi>{each.name || profileText.tournaments}</bdi>
          </a>{" "}
          <small>{whenEnded(each)}</small>
        </li>
      ))}
    </ol>
  );
}
