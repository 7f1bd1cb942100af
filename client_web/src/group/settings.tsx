import text from "#text/group/group";
import refusals from "#text/group/refusals";
import listText from "#text/list";
import { server } from "../net/server";
import { Fold, Panel } from "../room/parts/panel";
import { OptionFields } from "../sheet/option-fields";
import { confirmFirst } from "../state/confirmation";
import { accepted } from "../state/notice";
import { go } from "../state/route";
import { stakeInWords } from "../text/terms";
import { Button } from "../ui/button";
import { Toggle } from "../ui/fields";
import { Input, NameInput } from "../ui/input";
import { RulesInWords } from "../ui/rules/in-words";
import { RankingFields, rankingInWords } from "./figures/ranking";
import { MoneyTermsFields, moneyTermsInWords } from "./money/terms-fields";
import { MoveForm, useChanges } from "./parts";
import { useGroup } from "./session";

function Terms() {
  const { usual, money, ranking } = useGroup().view.settings;
  return (
    <Panel title={text.usual}>
      <p>
        <b>{stakeInWords(usual.stake)}</b> · {listText.scoring}: {listText.scorings[usual.scoring]}
      </p>
      <p>{moneyTermsInWords(money)}</p>
      <p>{rankingInWords(ranking)}</p>
      <RulesInWords rules={usual.rules} />
    </Panel>
  );
}

function SettingsForm() {
  const group = useGroup();
  const { name, call_link, settings } = group.view;
  const { usual, money, ranking, weekly } = settings;
  const [changes, bound] = useChanges({ name, call_link, usual, money, ranking, weekly });
  async function remove() {
    const answer = await server.ask({ type: "delete_group", group: group.id });
    if (accepted(answer, refusals)) go({ page: "home" });
  }
  return (
    <Panel title={text.settings} look="list-board">
      <MoveForm
        move={{ type: "change_group", ...changes }}
        onDone={() => location.assign(group.href(""))}
      >
        <NameInput label={text.name} {...bound("name")} />
        <Input
          label={text.callLink}
          hint={text.callLinkHint}
          inputMode="url"
          pattern="https://[!-~]+"
          placeholder="https://"
          maxLength={500}
          value={bound("call_link").value}
          onChange={(link) => bound("call_link").onChange(link.trim())}
        />
        <Toggle label={text.weekly} hint={text.weeklyHint} {...bound("weekly")} />
        <RankingFields {...bound("ranking")} />
        <Fold title={text.usual}>
          <p class="hint">{text.fromNow}</p>
          <OptionFields
            seats={3}
            options={bound("usual").value}
            onChange={bound("usual").onChange}
          />
          <MoneyTermsFields {...bound("money")} />
        </Fold>
      </MoveForm>
      <Button look="quiet" onClick={() => confirmFirst(text.remove, text.removeHint, remove)}>
        {text.remove}
      </Button>
    </Panel>
  );
}

export function SettingsPage() {
  return useGroup().view.is_keeper ? <SettingsForm /> : <Terms />;
}
