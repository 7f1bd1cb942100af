import { useState } from "preact/hooks";
import text from "#text/season";
import type { MySeasons } from "../generated/protocol";
import { randomHex } from "../platform/random";
import { go, hrefOf } from "../state/route";
import { Answer } from "../ui/asking";
import { ListingLink } from "../ui/box";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Title } from "../ui/title";
import { Invitation } from "./entrance";
import { SeasonForm } from "./season-form";

function OwnSeasons({ seasons, rooms }: MySeasons) {
  const [newId, setNewId] = useState<string | null>(null);
  return (
    <>
      <ul hidden={!seasons.length}>
        {seasons.map(({ season, plan }) => (
          <ListingLink
            key={season}
            href={hrefOf({ page: "season", season })}
            title={plan.name}
            detail={`${text.roomCount(plan.rooms.length)} · ${text.methods[plan.method]}`}
          />
        ))}
      </ul>
      <div class="button-row">
        <Button look="primary" icon="list" onClick={() => setNewId(randomHex(10))}>
          {text.newSeason}
        </Button>
      </div>
      {newId && (
        <Dialog title={text.newSeason} onClose={() => setNewId(null)}>
          <SeasonForm
            season={newId}
            plan={{ name: "", method: "total", count: 3, rooms: [] }}
            offered={rooms}
            onSaved={() => go({ page: "season", season: newId })}
          />
        </Dialog>
      )}
    </>
  );
}

export function SeasonsPage() {
  return (
    <>
      <Title>{text.seasons}</Title>
      <p>{text.intro}</p>
      <Answer to={{ type: "get_account" }}>
        {({ account }) =>
          account ? (
            <Answer to={{ type: "get_my_seasons" }}>{(own) => <OwnSeasons {...own} />}</Answer>
          ) : (
            <Invitation why={text.needsAccount} />
          )
        }
      </Answer>
    </>
  );
}
