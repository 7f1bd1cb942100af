import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import chatText from "#text/chat";
import commonText from "#text/common";
import rulesText from "#text/house-rules";
import listText from "#text/list";
import optionsText from "#text/options";
import playText from "#text/play";
import practiceText from "#text/practice";
import resultText from "#text/result";
import settingsText from "#text/settings";
import tableText from "#text/table";
import termsText from "#text/terms";
import type { Options } from "../generated/protocol";
import { SettingsForm } from "../settings/form";
import { settings } from "../state/settings";
import { openLists, rememberListOptions } from "../table-setup/against-computers";
import { OptionsForm } from "../table-setup/options";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { lazy } from "../ui/lazy";
import { Invitation, SeatLink } from "./between/links";
import { EarlierGame } from "./between/review";
import { Seating } from "./between/seating";
import { ChatPanel } from "./chat";
import { closeDialog, shownDialog, type TableDialog, useTable } from "./context";
import { WholeList } from "./list/whole-list";
import { AskToLook, Menu } from "./menu";
import { Advice } from "./play/hint";
import { GameActions, LastTrick, Sorting } from "./play/tools";
import { RulesDialog } from "./terms";

const Guide = lazy(async () => (await import("../guide/guide")).Guide, { isPart: true });

function TableOptions() {
  const table = useTable();
  async function save(options: Options) {
    if (!(await table.act({ type: "set_options", options }))) return;
    table.agreeTo(options);
    if (openLists.get(settings.value.level).table === table.id) rememberListOptions(options);
    closeDialog();
  }
  return (
    <OptionsForm initial={table.view.options} onSubmit={save}>
      {table.view.standings.length > 0 && <p class="hint">{termsText.fromNextGame}</p>}
      <Button type="submit" look="primary">
        {commonText.save}
      </Button>
    </OptionsForm>
  );
}

function contentOf(open: TableDialog): [title: string, body: ComponentChild] {
  switch (open.name) {
    case "menu":
      return [tableText.menu, <Menu />];
    case "list":
      return [listText.title, <WholeList first={open.series} />];
    case "chat":
      return [chatText.title, <ChatPanel />];
    case "invite":
      return [tableText.invite, <Invitation />];
    case "seats":
      return [tableText.seats, <Seating />];
    case "options":
      return [optionsText.title, <TableOptions />];
    case "rules":
      return [rulesText.title, <RulesDialog />];
    case "settings":
      return [settingsText.title, <SettingsForm />];
    case "guide":
      return [commonText.guide, <Guide />];
    case "sort":
      return [playText.sort, <Sorting />];
    case "actions":
      return [playText.actions, <GameActions />];
    case "hint":
      return [practiceText.hint, <Advice />];
    case "last_trick":
      return [playText.lastTrick, <LastTrick />];
    case "look":
      return [tableText.askToLook, <AskToLook />];
    case "review":
      return [resultText.review, <EarlierGame number={open.number} />];
    case "seat_link":
      return [tableText.seatLink, <SeatLink {...open} />];
  }
}

export function Dialogs() {
  const { view } = useTable();
  const open = shownDialog.value;
  // These dialogs are about one game or the wait for it, so they close when a game begins or ends.
  useEffect(() => {
    const name = shownDialog.value?.name;
    if (name && ["actions", "hint", "last_trick", "sort", "options"].includes(name)) closeDialog();
  }, [view.playing.length]);
  if (open === null) return null;
  const [title, body] = contentOf(open);
  return (
    <Dialog key={open.name} title={title} look={`dialog-${open.name}`} onClose={closeDialog}>
      {body}
    </Dialog>
  );
}
