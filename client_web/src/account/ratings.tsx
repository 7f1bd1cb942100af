import text from "#text/profile";
import type { RatedPlayer } from "../generated/protocol";
import { hrefOf } from "../state/route";
import { Answer } from "../ui/asking";
import { HeadedTable, namesColumn } from "../ui/headed-table";
import { Title } from "../ui/title";

function RatingTable({ players }: { players: RatedPlayer[] }) {
  if (!players.length) return <p class="paper box">{text.nobodyRated}</p>;
  const headings = [text.rank, namesColumn(text.player), text.series, text.rating];
  return (
    <div class="paper box">
      <HeadedTable class="figures-table" headings={headings}>
        <tbody>
          {players.map(({ profile, name, rating }, index) => (
            <tr key={profile}>
              <td>{rating.provisional ? "–" : index + 1}</td>
              <th scope="row" class="who">
                <a class="name" href={hrefOf({ page: "player", profile })}>
                  <bdi>{name}</bdi>
                </a>
              </th>
              <td>{rating.series}</td>
              <td>
                <strong>{rating.value}</strong>
                {rating.provisional && <small class="name">{text.provisional}</small>}
              </td>
            </tr>
          ))}
        </tbody>
      </HeadedTable>
    </div>
  );
}

export function RatingsPage() {
  return (
    <>
      <Title>{text.ratings}</Title>
      <Answer to={{ type: "get_ratings" }}>
        {({ players }) => <RatingTable players={players} />}
      </Answer>
      <p class="hint">{text.ratingsHint}</p>
    </>
  );
}
