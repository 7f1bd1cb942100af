import { useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/home";
import practiceText from "#text/practice";
import type { Card, Options } from "../generated/protocol";
import { server } from "../net/server";
import { SettingsButton } from "../settings/form";
import { hrefOf } from "../state/route";
import { language, settings } from "../state/settings";
import { listOptions, rememberListOptions } from "../table-setup/against-computers";
import { areUsual } from "../table-setup/agreement";
import { isOpeningTable, listToContinue, openTable, playComputers } from "../table-setup/opening";
import { DEFAULT_OPTIONS, OptionsForm } from "../table-setup/options";
import { dotted } from "../text/common";
import { Button, type ButtonProps, LinkButton, Submit } from "../ui/button";
import { Face } from "../ui/cards";
import { Dialog } from "../ui/dialog";
import { ownName, Segments } from "../ui/fields";
import { useTitle } from "../ui/hooks";
import { LevelChoice } from "../ui/level-choice";
import { NameAndFace } from "../ui/portrait/choice";
import { rulesLabel } from "../ui/rules/rule-sets";
import { KeptPages } from "./kept-pages";
import { LobbyLists } from "./lobby";
import { ToolLinks } from "./tools";
import { lobby } from "./watch-lobby";

const FAN: Card[] = ["CJ", "SJ", "HA", "HK", "DQ"];

function StartButton({
  label,
  hint,
  look = "",
  ...rest
}: ButtonProps & { label: string; hint: string }) {
  return (
    <Button look={`way ${look}`} disabled={isOpeningTable.value} {...rest}>
      <span>
        {label} <small>{hint}</small>
      </span>
    </Button>
  );
}

function NewTable({ onClose }: { onClose(): void }) {
  const [computers, setComputers] = useState(0);
  const { level } = settings.value;
  return (
    <Dialog title={text.friends} onClose={onClose}>
      <OptionsForm
        initial={DEFAULT_OPTIONS}
        lead={
          <>
            <NameAndFace required />
            <Segments
              label={practiceText.computers}
              value={computers}
              options={[0, 1, 2]}
              onChange={setComputers}
            />
            {computers > 0 && <LevelChoice />}
          </>
        }
        onSubmit={(options) =>
          openTable({ type: "open", name: ownName(), options, computers, level })
        }
      >
        <Submit disabled={isOpeningTable.value}>{text.open}</Submit>
      </OptionsForm>
    </Dialog>
  );
}

function ListOptions({ onClose }: { onClose(): void }) {
  function play(options: Options) {
    rememberListOptions(options);
    void playComputers();
  }
  return (
    <Dialog title={text.computers} onClose={onClose}>
      <OptionsForm initial={listOptions()} lead={<LevelChoice />} isAlone onSubmit={play}>
        <Submit disabled={isOpeningTable.value}>{text.play}</Submit>
      </OptionsForm>
    </Dialog>
  );
}

function listInWords(): string {
  if (listToContinue(lobby.value?.mine ?? [])) return text.continueList;
  const options = listOptions();
  const games = (options.rounds ?? 0) * options.seats;
  return dotted(text.listOf(games), !areUsual(options) && rulesLabel(options.rules));
}

export function HomePage() {
  const [dialog, setDialog] = useState<"table" | "list" | null>(null);
  const close = () => setDialog(null);
  useTitle(null);
  return (
    <div class="home">
      <main>
        <div class="felt hero wrapping">
          <SettingsButton />
          <LinkButton href={hrefOf({ page: "profile" })} look="tool own-profile" icon="person">
            {text.profile}
          </LinkButton>
          <div class="hero-title">
            <div class="hero-fan">
              {FAN.map((card, index) => (
                <Face key={card} card={card} style={{ "--place": index - 2 }} />
              ))}
            </div>
            <h1>Vorhand</h1>
            <p>
              {text.tagline} <small>{text.promise}</small>
            </p>
          </div>
          <div class="paper slip stack">
            <NameAndFace />
            <StartButton
              look="primary"
              icon="people"
              label={text.friends}
              hint={text.friendsHint}
              onClick={() => setDialog("table")}
            />
            <div class="with-options">
              <StartButton
                icon="computer"
                label={text.computers}
                hint={listInWords()}
                onClick={playComputers}
              />
              <Button
                look="tool"
                icon="settings"
                aria-haspopup="dialog"
                onClick={() => setDialog("list")}
              >
                {text.rules}
              </Button>
            </div>
            <LevelChoice look="beneath" />
            {server.switches.value.public_tables && (
              <StartButton
                icon="bolt"
                label={text.quickMatch}
                hint={text.quickMatchHint}
                onClick={() => openTable({ type: "quick_match", name: ownName() })}
              />
            )}
            <LinkButton href={hrefOf({ page: "rooms" })} look="way" icon="flag">
              <span>
                {text.tournaments} <small>{text.tournamentsHint}</small>
              </span>
            </LinkButton>
            <LinkButton href={hrefOf({ page: "learn" })} look="quiet" icon="book">
              {text.beginner}
            </LinkButton>
          </div>
        </div>
        <KeptPages />
        <LobbyLists />
        <ToolLinks />
      </main>
      <footer>
        <a href={`/manual/${language.value}/`}>{commonText.manual}</a>
        {" · "}
        <a href={hrefOf({ page: "records" })}>{practiceText.records}</a>
        {" · "}
        <a href="/assets/licenses.txt">{commonText.licences}</a>
        {server.isOperator.value && (
          <>
            {" · "}
            <a href={hrefOf({ page: "operator" })}>{text.operator}</a>
          </>
        )}
      </footer>
      {dialog === "table" && <NewTable onClose={close} />}
      {dialog === "list" && <ListOptions onClose={close} />}
    </div>
  );
}
