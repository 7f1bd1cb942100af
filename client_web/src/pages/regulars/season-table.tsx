import type { SeasonLine, SeasonTable } from "../../generated/protocol";
import { Scroller } from "../../ui/dialog";
import { figure, roomLink } from "./frame";
import { whenEnded } from "./season-form";
import { profileText } from "./text/profile";
import { seasonText as text } from "./text/season";

const COLUMNS_ON_PAPER = 10;

function Result({ line, index }: { line: SeasonLine; index: number }) {
  const points = line.points[index];
  if (points == null) return <td class="result">–</td>;
  if (!line.dropped.includes(index)) return <td class="result">{figure(points)}</td>;
  return (
    <td class="result">
      <s>{figure(points)}</s>
      <span class="unseen"> {text.dropped}</span>
    </td>
  );
}

export function Standings({ plan, rooms, lines, players }: SeasonTable) {
  if (!lines.length) return <p class="paper box">{text.nothingYet}</p>;
  const digits = { minimumFractionDigits: plan.method === "average" ? 1 : 0 };
  const ended = rooms.filter(({ at }) => at !== null);
  return (
    <Scroller class="paper box">
      <table class={`figures-table season ${ended.length > COLUMNS_ON_PAPER ? "wide" : ""}`}>
        <thead>
          <tr>
            <th>{profileText.rank}</th>
            <th class="who">{profileText.player}</th>
            <th>{text.points}</th>
            {ended.map(({ room, name }, index) => (
              <th key={room} class="result" title={name}>
                T{index + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line, place) => (
            <tr key={place}>
              <td>{line.rank ?? "–"}</td>
              <th scope="row" class="who">
                <bdi class="name">{line.name || profileText.player}</bdi>
              </th>
              <td>
                <strong>{figure(line.score, digits)}</strong>
              </td>
              {ended.map(({ room }, index) => (
                <Result key={room} line={line} index={index} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {players > lines.length && <p class="hint">{text.cutOff(lines.length, players)}</p>}
    </Scroller>
  );
}

export function Legend({ rooms }: SeasonTable) {
  return (
    <ol class="season-rooms">
      {rooms.map((each, index) => (
        <li key={each.room}>
          <strong>T{index + 1}</strong>{" "}
          <a href={roomLink(each.room)}>
            <bdi>{each.name || profileText.tournaments}</bdi>
          </a>{" "}
          <small>{whenEnded(each)}</small>
        </li>
      ))}
    </ol>
  );
}
