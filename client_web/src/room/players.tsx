import directingText from "#text/room/directing";
import listsText from "#text/room/lists";
import text from "#text/room/room";
import seatingText from "#text/room/seating";
import type { EntrantLine } from "../generated/protocol";
import { ReportButton } from "../moderation/report";
import { choicesInRoom } from "../moderation/subjects";
import { detailsInWords } from "../text/club";
import { dotted } from "../text/common";
import { safeName } from "../text/names";
import { Pager } from "../ui/pager";
import { AddPlayers } from "./directing/add-players";
import { EntrantControls } from "./directing/entrant";
import { Go, RoomOpener } from "./parts/actions";
import { Name } from "./parts/name";
import { Search, useSearchedPaging } from "./parts/paging";
import { Loading, Panel } from "./parts/panel";
import { usePage, useRoom } from "./state/context";

function Entrant({ line, categories }: { line: EntrantLine; categories: string[] }) {
  const { part, view, isAnytime } = useRoom();
  return (
    <li>
      <div>
        <b>
          <Name of={line} />
        </b>
        <small>
          {dotted(
            line.entrant === part.entrant && text.you,
            line.team && safeName(line.team),
            detailsInWords(line.details),
            line.fixed_seat && seatingText.fixed,
            !isAnytime && line.table !== null && text.table(line.table),
            !isAnytime && line.seat !== null && text.seat(line.seat + 1),
            directingText.statuses[line.status],
            line.awaits && directingText.awaits[line.awaits],
            part.director && !line.has_device && directingText.noDevice,
          )}
        </small>
      </div>
      {part.director && !view.closed && <EntrantControls line={line} categories={categories} />}
    </li>
  );
}

export function Players({ limit = 50 }) {
  const { view, part } = useRoom();
  const { paging, onSearch, window } = useSearchedPaging(limit);
  const page = usePage({ type: "entrants_query", ...window, status: null, waiting: false });
  return (
    <Panel title={text.players}>
      {part.director && view.phase !== "finished" && (
        <div class="actions">
          <RoomOpener label={directingText.addPlayers} icon="people">
            {(close) => <AddPlayers onDone={close} />}
          </RoomOpener>
          {view.entrants > 0 && (
            <Go to={["print", "links"]} icon="link">
              {listsText.printouts.links}
            </Go>
          )}
        </div>
      )}
      {view.entrants > limit && <Search onSearch={onSearch} />}
      {page === null && <Loading />}
      {page?.count === 0 && (
        <p class="hint">{window.search ? text.nothingFound : directingText.nobody}</p>
      )}
      <ul class="lines entrants">
        {page?.lines.map((line) => (
          <Entrant key={line.entrant} line={line} categories={page.categories} />
        ))}
      </ul>
      {page && (
        <ReportButton
          look="quiet"
          choices={() =>
            choicesInRoom(
              view.room,
              page.lines.filter((line) => line.entrant !== part.entrant),
            ).slice(view.directors.length > 0 ? 0 : 1)
          }
        />
      )}
      <Pager {...paging} count={page?.count ?? 0} />
    </Panel>
  );
}
