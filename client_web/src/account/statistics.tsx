import type { ComponentChildren } from "preact";
import text from "#text/profile";
import type { Profile, Statistics } from "../generated/protocol";
import { GAMES_FOR_A_RATE } from "../generated/rules";
import { gameName } from "../text/cards";
import { figure } from "../text/figures";
import { Box, Figure } from "../ui/box";
import { GameSign } from "../ui/cards";
import { HeadedTable, namesColumn } from "../ui/headed-table";

const orDash = (value?: number | null) => (value == null ? "–" : figure(value));

export function Figures({ profile, statistics }: { profile: Profile; statistics: Statistics }) {
  const { rating } = profile;
  const certainty = rating?.provisional ? text.provisional : `± ${rating?.deviation}`;
  return (
    <dl class="figures">
      <Figure label={text.games} value={orDash(statistics.games)} />
      <Figure label={text.per36} value={orDash(statistics.per_36)} detail="Seeger-Fabian" />
      <Figure
        label={text.rating}
        value={orDash(rating?.value)}
        detail={rating ? `${certainty}, ${text.seriesCount(rating.series)}` : text.unrated}
      />
      <Figure
        label={text.tournaments}
        value={orDash(profile.tournaments_played)}
        detail={text.tournamentsWon(profile.tournaments_won)}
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
      <td>
        {won + lost >= GAMES_FOR_A_RATE ? figure(won / (won + lost), { style: "percent" }) : "–"}
      </td>
    </tr>
  );
}

export function Declaring({ statistics }: { statistics: Statistics }) {
  if (!statistics.games) return <p class="hint">{text.noGames}</p>;
  const headings = [namesColumn(text.game), text.won, text.lost, text.share];
  return (
    <Box title={text.asDeclarer}>
      <HeadedTable class="figures-table" headings={headings}>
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
      </HeadedTable>
      <p class="hint">{text.asDefender(statistics.defeated, statistics.defended)}</p>
    </Box>
  );
}
