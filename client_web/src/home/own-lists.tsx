// What the server knows to be this person's, on whichever device they are.

import { useState } from "preact/hooks";
import text from "#text/home";
import type { RoomListing } from "../generated/protocol";
import { type Ask, useFetched } from "../net/use-answer";
import { recentSheets } from "../sheet/state/recent";
import { hrefOf } from "../state/route";
import { language } from "../state/settings";
import { listed } from "../text/common";
import { playerName } from "../text/names";
import { Button } from "../ui/button";

interface Item {
  href: string;
  title: string;
  detail?: string;
}

interface OwnListProps {
  title: string;
  atOnce: number;
  /** Gives at least `wanted` items, if there are as many. */
  read(ask: Ask, wanted: number): Promise<Item[]>;
}

function OwnList({ title, atOnce, read }: OwnListProps) {
  const [shown, setShown] = useState(atOnce);
  const items = useFetched((ask) => read(ask, shown + 1), [shown, language.value]).latest ?? [];
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {items.slice(0, shown).map(({ href, title, detail }) => (
          <li key={href}>
            <a class="listing" href={href}>
              <span>
                <b>{title}</b>
                {detail && <small>{detail}</small>}
              </span>
              <span class="listing-action">{text.visit}</span>
            </a>
          </li>
        ))}
      </ul>
      {items.length > shown && (
        <Button look="quiet" onClick={() => setShown(4 * shown)}>
          {text.more}
        </Button>
      )}
    </section>
  );
}

async function readSheets(ask: Ask, wanted: number): Promise<Item[]> {
  return (await recentSheets(ask, wanted)).map(({ sheet, key, names, lines, at }) => {
    const players = names.map((name) => ({ name, computer: false }));
    const day = new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
    return {
      href: hrefOf({ page: "sheet", sheet, key }),
      title: listed(players.map((_, number) => playerName({ players }, number))),
      detail: `${day} · ${text.lines(lines)}`,
    };
  });
}

/** Those that are over are on the tournaments' page. */
async function readRooms(ask: Ask): Promise<Item[]> {
  const answer = await ask({ type: "get_my_rooms" });
  const rooms: RoomListing[] = answer.type === "my_rooms" ? answer.rooms : [];
  return rooms
    .filter(({ phase }) => phase !== "finished")
    .map(({ room, name }) => ({ href: hrefOf({ page: "room", room }), title: name }));
}

export function OwnSheets({ atOnce }: { atOnce: number }) {
  return <OwnList title={text.sheets} atOnce={atOnce} read={readSheets} />;
}

export function OwnRooms({ atOnce }: { atOnce: number }) {
  return <OwnList title={text.rooms} atOnce={atOnce} read={readRooms} />;
}
