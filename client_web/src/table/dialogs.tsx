import { useEffect } from "preact/hooks";
import commonText from "#text/common";
import termsText from "#text/terms";
import type { Options } from "../generated/protocol";
import { SettingsForm } from "../settings/form";
import { settings } from "../state/settings";
import { openLists, rememberListOptions } from "../table-setup/against-computers";
import { OptionsForm } from "../table-setup/options";
import { Submit } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { lazy } from "../ui/lazy";
import { Invitation, SeatLink } from "./between/links";
import { EarlierGame } from "./between/review";
import { Seating } from "./between/seating";
import { ChatPanel } from "./chat";
import { closeDialog, DIALOG_TITLES, shownDialog, type TableDialog, useTable } from "./context";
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
      <Submit>{commonText.save}</Submit>
    </OptionsForm>
  );
}

const BODIES = {
  menu: Menu,
  chat: ChatPanel,
  invite: Invitation,
  seats: Seating,
  options: TableOptions,
  rules: RulesDialog,
  settings: SettingsForm,
  guide: Guide,
  sort: Sorting,
  actions: GameActions,
  hint: Advice,
  last_trick: LastTrick,
  look: AskToLook,
};

function bodyOf(open: TableDialog) {
  if (open.name === "list") return <WholeList first={open.series} />;
  if (open.name === "review") return <EarlierGame number={open.number} />;
  if (open.name === "seat_link") return <SeatLink {...open} />;
  const Body = BODIES[open.name];
  return <Body />;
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
  const title = DIALOG_TITLES[open.name]();
  return (
    <Dialog key={open.name} title={title} look={`dialog-${open.name}`} onClose={closeDialog}>
      {bodyOf(open)}
    </Dialog>
  );
}
