import { useState } from "preact/hooks";
import text from "#text/group/evenings";
import refusals from "#text/group/refusals";
import type { AddEvening } from "../../generated/protocol";
import { server } from "../../net/server";
import { type Ask, useFetched } from "../../net/use-answer";
import { accepted, notify } from "../../state/notice";
import { parse } from "../../state/route";
import { justFinished } from "../../table-setup/finished";
import { dotted } from "../../text/common";
import { day } from "../../text/figures";
import { isolated, playerName } from "../../text/names";
import { roomTitle } from "../../text/room-title";
import { Button } from "../../ui/button";
import { Form } from "../../ui/fields";
import { Input } from "../../ui/input";
import { useGroup } from "../session";

type Source = Pick<AddEvening, "kind" | "source" | "key">;
type Candidate = Source & { title: string; at?: number };

/** What the viewer has played or directed, as far as the server still lists it. */
async function readCandidates(ask: Ask): Promise<Candidate[]> {
  const [lobby, sheets, rooms, seasons] = await Promise.all([
    ask({ type: "get_lobby" }),
    ask({ type: "get_my_sheets" }),
    ask({ type: "get_my_rooms" }),
    ask({ type: "get_my_seasons" }),
  ]);
  const found = new Map<string, Candidate>();
  const add = (kind: Source["kind"], source: string, title: string, at?: number) =>
    found.set(source, { kind, source, title, at });
  for (const { table, seats, at } of [
    ...justFinished(),
    ...(lobby.type === "lobby" ? lobby.mine : []),
  ]) {
    const players = seats.filter((player) => player !== null);
    add("table", table, players.map((_, each) => playerName({ players }, each)).join(", "), at);
  }
  for (const { sheet, names, at, may_write } of sheets.type === "my_sheets" ? sheets.sheets : [])
    if (may_write) add("sheet", sheet, names.map(isolated).join(", "), at);
  // Skip the daily and weekly rooms, which the server names and nobody directs.
  for (const { room, name, at } of rooms.type === "my_rooms" ? rooms.rooms : [])
    if (roomTitle(name) === name) add("room", room, isolated(name), at);
  for (const { season, plan } of seasons.type === "my_seasons" ? seasons.seasons : [])
    add("season", season, isolated(plan.name));
  return [...found.values()].sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
}

function sourceOf(link: string): Source | null {
  const to = parse(link.trim().replace(/^[^#]*/, ""));
  if (to.page === "sheet" && to.sheet) return { kind: "sheet", source: to.sheet, key: to.key };
  if (to.page === "room") return { kind: "room", source: to.room };
  if (to.page === "season") return { kind: "season", source: to.season };
  return "table" in to ? { kind: "table", source: to.table, key: to.key } : null;
}

/** Leaves out what belongs to one of the viewer's groups already. */
async function readUnclaimed(ask: Ask): Promise<Candidate[]> {
  const unclaimed = [];
  for (const candidate of await readCandidates(ask)) {
    const { kind, source } = candidate;
    const owner = kind === "season" ? null : await ask({ type: "get_group_of", kind, source });
    if (owner?.type !== "group_of" || owner.group === null) unclaimed.push(candidate);
  }
  return unclaimed;
}

export function EarlierEvenings({ onDone }: { onDone(): void }) {
  const group = useGroup();
  const candidates = useFetched(readUnclaimed, []).answer;
  const [link, setLink] = useState("");
  async function add(what: Source | null) {
    if (!what) return notify(text.notALink);
    if (!accepted(await server.ask({ type: "add_evening", group: group.id, ...what }), refusals))
      return;
    group.chosenYear.value = null;
    onDone();
  }
  return (
    <>
      <p class="hint">{text.addHint}</p>
      <ul class="lines">
        {candidates?.map(({ title, at, ...source }) => (
          <li key={source.source}>
            <div>
              {title} <small>{dotted(text.kinds[source.kind], at !== undefined && day(at))}</small>
            </div>
            <Button look="small" aria-label={`${text.add}: ${title}`} onClick={() => add(source)}>
              {text.add}
            </Button>
          </li>
        ))}
      </ul>
      <Form onSubmit={() => add(sourceOf(link))}>
        <Input label={text.link} inputMode="url" required value={link} onChange={setLink} />
        <Button type="submit">{text.addByLink}</Button>
      </Form>
    </>
  );
}
