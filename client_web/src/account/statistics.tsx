import type { ComponentChildren } from "preact";
import text from "#text/profile";
import type { Profile, Statistics } from "../generated/protocol";
import { gameName } from "../text/cards";
import { figure } from "../text/figures";
import { GameSign } from "../ui/cards";

function Figure({ label, value, note }: { label: string; value?: number | null; note?: string }) {
  return (
    <div class="paper box">
      <dt>{label}</dt>
      <dd>
        <strong>{value == null ? "–" : figure(value)}</strong>
        <small>{note}</small>
      </dd>
    </div>
  );
}

export function Figures({ profile, statistics }: { profile: Profile; statistics: Statistics }) {
  const { rating } = profile;
  const certainty = rating?.provisional ? text.provisional : `± ${rating?.deviation}`;
  return (
    <dl class="figures">
      <Figure label={text.games} value={statistics.games} />
      <Figure label={text.per36} value={statistics.per_36} note="Seeger-Fabian" />
      <Figure
        label={text.rating}
        value={rating?.value}
        note={rating ? `${certainty}, ${text.seriesCount(rating.series)}` : text.unrated}
      />
      <Figure
        label={text.tournaments}
        value={profile.tournaments_played}
        note={text.tournamentsWon(profile.tournaments_won)}
      />
    </dl>
  );
}

function Line({ won, lost, children }: { won: number; lost: number; children: ComponentChildren }) {
  return (
    <tr>
      <th scope="row" class="who">
        <span class="signed">{children}</span>
      </th>
      <td>{figure(won)}</td>
      <td>{figure(lost)}</td>
      <td>{won + lost ? figure(won / (won + lost), { style: "percent" }) : "–"}</td>
    </tr>
  );
}

export function Declaring({ statistics }: { statistics: Statistics }) {
  if (!statistics.games) return <p class="hint">{text.noGames}</p>;
  return (
    <section class="paper box stack">
      <h2>{text.asDeclarer}</h2>
      <table class="figures-table">
        <thead>
          <tr>
            <th class="who">{text.game}</th>
            <th>{text.won}</th>
            <th>{text.lost}</th>
            <th>{text.share}</th>
          </tr>
        </thead>
        <tbody>
          {statistics.declared.map(({ game, won, lost }) => (
            <Line key={game} won={won} lost={lost}>
              <GameSign game={game} />
              {gameName(game)}
            </Line>
          ))}
        </tbody>
        <tfoot>
          <Line won={statistics.won} lost={statistics.lost}>
            {text.all}
          </Line>
        </tfoot>
      </table>
      <p class="hint">{text.asDefender(statistics.defeated, statistics.defended)}</p>
    </section>
  );
}
