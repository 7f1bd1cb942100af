import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import text from "#text/home";
import moderationText from "#text/moderation";
import tableText from "#text/table";
import type { Listing } from "../generated/protocol";
import { OperatorBadge } from "../moderation/badge";
import { ReportButton } from "../moderation/report";
import { choicesInLobby } from "../moderation/subjects";
import { server } from "../net/server";
import { OwnRooms } from "../room/own-rooms";
import { OwnSheets } from "../sheet/own-sheets";
import { confirmFirst } from "../state/confirmation";
import { accepted } from "../state/notice";
import { hrefOf } from "../state/route";
import { forgetFinished, justFinished } from "../table-setup/finished";
import { dotted } from "../text/common";
import { dayAndTime } from "../text/figures";
import { playerName } from "../text/names";
import { clockInWords } from "../text/options";
import { stakeInWords } from "../text/terms";
import { IconButton } from "../ui/button";
import { ListingBox } from "../ui/listing";
import { rulesLabel } from "../ui/rules/rule-sets";
import { Noticeboard } from "./noticeboard";
import { OwnGroups } from "./own-groups";
import { lobby, watchLobby } from "./watch-lobby";

interface EntryProps {
  listing: Listing & { isOver?: boolean };
  action: string;
  isOwn: boolean;
}

async function remove(table: string): Promise<void> {
  if (!accepted(await server.ask({ type: "unlist_table", table })) || !lobby.value) return;
  forgetFinished(table);
  lobby.value = { ...lobby.value, mine: lobby.value.mine.filter((own) => own.table !== table) };
}

function Entry({ listing, action, isOwn }: EntryProps) {
  const { table, options, round, at, isOver } = listing;
  const players = listing.seats.filter((player) => player !== null);
  const free = listing.seats.length - players.length;
  const computers = players.filter(({ computer }) => computer).length;
  const details = [
    free > 0 && text.free(free),
    computers > 0 && text.withComputers(computers),
    isOver ? text.over : tableText.round(round, options.rounds),
    rulesLabel(options.rules),
    options.stake !== null && stakeInWords(options.stake),
    options.clock !== null && clockInWords(options.clock),
    dayAndTime(at),
  ];
  const names = players.map((_, number) => playerName({ players }, number));
  const title = (
    <b>
      {names.map((name, number) => (
        <Fragment key={number}>
          {number > 0 && ", "}
          {players[number]?.operator && <OperatorBadge />}
          {name}
          {players[number]?.program && ` (${tableText.program})`}
        </Fragment>
      ))}
    </b>
  );
  const href = hrefOf({ page: "t", table });
  return (
    <li class={isOwn ? "own-table beside" : "reportable"}>
      <ListingBox
        href={href}
        title={title}
        detail={dotted(...details)}
        end={isOver ? text.result : action}
      />
      {isOwn ? (
        <IconButton
          icon="close"
          label={`${text.remove}: ${names.join(", ")}`}
          onClick={() => confirmFirst(text.remove, text.removeDetail, () => remove(table))}
        />
      ) : (
        <ReportButton
          label={moderationText.reportOrBlock}
          choices={() => choicesInLobby(listing)}
        />
      )}
    </li>
  );
}

interface ListProps {
  title: string;
  listings: Listing[];
  action: string;
  /** The text for an empty list. Without a text, an empty list is left out. */
  whenEmpty?: string;
  isOwn?: boolean;
}

function List({ title, listings, action, whenEmpty, isOwn = false }: ListProps) {
  if (listings.length === 0 && !whenEmpty) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {listings.length === 0 && <p class="hint">{whenEmpty}</p>}
      <ul>
        {listings.map((listing) => (
          <Entry key={listing.table} listing={listing} action={action} isOwn={isOwn} />
        ))}
      </ul>
    </section>
  );
}

export function LobbyLists() {
  useEffect(watchLobby, []);
  if (lobby.value === null) return null;
  const { mine, open, playing } = lobby.value;
  const ended = justFinished().filter(({ table }) => !mine.some((own) => own.table === table));
  const ownTables = [...mine, ...ended.map((listing) => ({ ...listing, isOver: true }))];
  const hasPublic = server.switches.value.public_tables;
  const others = (listings: Listing[]) =>
    listings.filter(({ table }) => hasPublic && !mine.some((own) => own.table === table));
  return (
    <div class="lobby">
      <List title={text.mine} listings={ownTables} action={text.resume} isOwn />
      <OwnGroups />
      <OwnRooms atOnce={3} />
      <OwnSheets atOnce={3} />
      <Noticeboard />
      <List
        title={text.joinable}
        listings={others(open)}
        action={text.join}
        whenEmpty={hasPublic ? text.noneJoinable : undefined}
      />
      <List
        title={text.watchable}
        listings={others(playing)}
        action={text.watch}
        whenEmpty={hasPublic ? text.noneWatchable : undefined}
      />
    </div>
  );
}
