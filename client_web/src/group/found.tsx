import { useState } from "preact/hooks";
import text from "#text/group/group";
import refusals from "#text/group/refusals";
import homeText from "#text/home";
import type { AddEvening, GroupListing, SheetOptions } from "../generated/protocol";
import { server } from "../net/server";
import { useAnswer } from "../net/use-answer";
import { Masthead } from "../room/masthead";
import { Fold, Panel } from "../room/parts/panel";
import { OptionFields } from "../sheet/option-fields";
import { broughtTerms } from "../state/group-here";
import { accepted } from "../state/notice";
import { go, hrefOf } from "../state/route";
import { isolated } from "../text/names";
import { RequestForm } from "../ui/asking";
import { ListingLink } from "../ui/box";
import { Button } from "../ui/button";
import { NameField, ownName } from "../ui/fields";
import { PageFrame } from "../ui/frame";
import { useTitle } from "../ui/hooks";
import { NameInput } from "../ui/input";
import { USUAL_TERMS } from "../ui/rules/rule-sets";
import { type MoneyTerms, MoneyTermsFields } from "./money/terms-fields";
import { GroupListings } from "./own-groups";

type Brought = Pick<AddEvening, "kind" | "source">;

/** What the viewer wants to take into a group, by an address like `#/groups/sheet/ID`. */
function broughtBy(path: string): Brought | null {
  const [, kind, source] = /^(table|sheet|room|season)\/([0-9a-f]{20})$/.exec(path) ?? [];
  return source ? { kind: kind as Brought["kind"], source } : null;
}

async function bringInto(group: string, brought: Brought): Promise<boolean> {
  return accepted(await server.ask({ type: "add_evening", group, ...brought }), refusals) !== null;
}

function NewGroup({ brought }: { brought: Brought | null }) {
  const [name, setName] = useState("");
  const [usual, setUsual] = useState<SheetOptions>((brought && broughtTerms.value) ?? USUAL_TERMS);
  const [money, setMoney] = useState<MoneyTerms>({ winnings: "players", lost_game_fee: 0 });
  async function found() {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    // A system whose zone has no name gives "Etc/Unknown" or an offset.
    const time_zone = /Unknown|:/.test(timeZone) ? "UTC" : timeZone;
    const terms = { usual, money, time_zone };
    const answer = await server.ask({ type: "open_group", name, keeper: ownName(), ...terms });
    if (answer.type !== "error" && brought) await bringInto(answer.group, brought);
    return answer;
  }
  return (
    <Panel title={homeText.foundGroup}>
      <p>{text.intro}</p>
      <RequestForm
        ask={found}
        onAnswer={({ group }: { type: string; group: string }) => go({ page: "group", group })}
        label={text.found}
        wording={refusals}
      >
        <NameInput
          label={text.name}
          placeholder={text.nameExample}
          value={name}
          onChange={setName}
        />
        <NameField required />
        <Fold title={text.usual}>
          <OptionFields seats={3} options={usual} onChange={setUsual} />
          <MoneyTermsFields value={money} onChange={setMoney} />
        </Fold>
      </RequestForm>
      <p class="hint">{text.foundHint}</p>
    </Panel>
  );
}

function Bringing({ brought, groups }: { brought: Brought; groups: GroupListing[] }) {
  return (
    <Panel title={text.bring}>
      <p>{text.bringHints[brought.kind]}</p>
      {groups
        .filter(({ is_keeper }) => is_keeper)
        .map(({ group, name }) => (
          <Button
            key={group}
            icon="people"
            onClick={async () => (await bringInto(group, brought)) && go({ page: "group", group })}
          >
            {text.bringInto(isolated(name))}
          </Button>
        ))}
    </Panel>
  );
}

function OwnSeasons() {
  const { answer } = useAnswer({ type: "get_my_seasons" });
  if (answer?.type !== "my_seasons" || answer.seasons.length === 0) return null;
  return (
    <Panel title={text.seasons}>
      <ul>
        {answer.seasons.map(({ season, plan }) => (
          <ListingLink key={season} href={hrefOf({ page: "season", season })} title={plan.name} />
        ))}
      </ul>
    </Panel>
  );
}

export function GroupsPage({ path }: { path: string }) {
  useTitle(text.groups);
  const { answer } = useAnswer({ type: "get_my_groups" });
  const groups = answer?.type === "my_groups" ? answer.groups : [];
  const brought = broughtBy(path);
  return (
    <PageFrame look="room group slim" masthead={<Masthead title={text.groups} />}>
      {brought && <Bringing brought={brought} groups={groups} />}
      <NewGroup brought={brought} />
      {!brought && groups.length > 0 && (
        <Panel title={homeText.groups}>
          <GroupListings groups={groups} />
        </Panel>
      )}
      {!brought && <OwnSeasons />}
    </PageFrame>
  );
}
