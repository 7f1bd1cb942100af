import { useState } from "preact/hooks";
import accountText from "#text/account";
import commonText from "#text/common";
import text from "#text/profile";
import { ProgressBox } from "../coach/progress";
import type { PastTable, PastTournament, Profile, Progress } from "../generated/protocol";
import { ReportButton } from "../moderation/report";
import { person } from "../moderation/subjects";
import { useAnswer } from "../net/use-answer";
import { hrefOf } from "../state/route";
import { listed } from "../text/common";
import { day, figure } from "../text/figures";
import { playerName, safeName } from "../text/names";
import { roomTitle } from "../text/room-title";
import { Answer } from "../ui/asking";
import { ListingLink } from "../ui/box";
import { Button } from "../ui/button";
import { Segments } from "../ui/fields";
import { Title } from "../ui/title";
import { SignUpOffer } from "./entrance";
import { Declaring, Figures } from "./statistics";

function TournamentEntry({ room, name, at, rank, entrants, points }: PastTournament) {
  const detail = `${day(at)} · ${rank ? text.place(rank, entrants) : text.notPlaced}`;
  return (
    <ListingLink
      href={hrefOf({ page: "room", room })}
      title={roomTitle(name)}
      detail={detail}
      end={figure(points)}
    />
  );
}

function TableEntry({ table, at, others, games, points }: PastTable) {
  const players = others.map((name) => ({ name: name ?? "", computer: name === null }));
  const names = others.map((name, number) =>
    name === null ? playerName({ players }, number) : safeName(name) || text.player,
  );
  return (
    <ListingLink
      href={hrefOf({ page: "t", table })}
      title={listed(names)}
      detail={`${day(at)} · ${text.gameCount(games)}`}
      end={figure(points)}
    />
  );
}

interface ProfileProps {
  profile: Profile;
  /** How many tables each earlier page held. */
  earlier: number[];
  onTurn(earlier: number[]): void;
}

function History({ profile, earlier, onTurn }: ProfileProps) {
  const { tournaments, tables, more_tables: hasMore } = profile;
  return (
    <div class="stack">
      {tournaments.length > 0 && <h2>{text.tournaments}</h2>}
      <ul hidden={!tournaments.length}>
        {tournaments.map((each) => (
          <TournamentEntry key={each.room} {...each} />
        ))}
      </ul>
      {tables.length > 0 && <h2>{text.tables}</h2>}
      <ul>
        {tables.map((each) => (
          <TableEntry key={each.table} {...each} />
        ))}
      </ul>
      {(hasMore || earlier.length > 0) && (
        <div class="pair">
          <Button disabled={!earlier.length} onClick={() => onTurn(earlier.slice(0, -1))}>
            {text.newer}
          </Button>
          <Button disabled={!hasMore} onClick={() => onTurn([...earlier, tables.length])}>
            {text.older}
          </Button>
        </div>
      )}
    </div>
  );
}

function Career(props: ProfileProps & { progress?: Progress }) {
  const { profile, progress } = props;
  const { name, practice } = profile;
  const [chosen, choose] = useState<"people" | "computers" | null>(null);
  const against = chosen ?? (practice?.games && !profile.statistics.games ? "computers" : "people");
  const statistics = (against === "computers" && practice) || profile.statistics;
  return (
    <>
      <Title>{name ?? text.ownProfile}</Title>
      {!practice && <p class="hint">{text.onlyPublic}</p>}
      {name === null && <SignUpOffer why={accountText.whySignUp} />}
      {!!practice?.games && (
        <Segments
          label={text.against}
          value={against}
          options={["people", "computers"]}
          show={(option) => text.opponents[option]}
          onChange={choose}
        />
      )}
      <Figures profile={profile} statistics={statistics} />
      <div class="columns">
        <div class="stack">
          {progress && <ProgressBox first={progress} />}
          <Declaring statistics={statistics} />
        </div>
        {practice && <History {...props} />}
      </div>
    </>
  );
}

/** Without an id, it shows the viewer's own profile. */
export function ProfilePage({ id }: { id?: string }) {
  const [earlier, setEarlier] = useState<number[]>([]);
  const skip = earlier.reduce((sum, count) => sum + count, 0);
  const { answer } = useAnswer(id ? null : { type: "get_progress" });
  // Wait for the progress, or its box would arrive late and push the lists down during a tap.
  if (!id && !answer) return <p class="hint">{commonText.loading}</p>;
  const progress = answer?.type === "progress" ? answer : undefined;
  return (
    <Answer to={{ type: "get_profile", profile: id, skip }}>
      {(profile) => (
        <>
          <Career profile={profile} progress={progress} earlier={earlier} onTurn={setEarlier} />
          {id && (
            <ReportButton
              look="quiet"
              choices={() => [person(profile.name ?? "", { type: "name_of_profile", profile: id })]}
            />
          )}
        </>
      )}
    </Answer>
  );
}
