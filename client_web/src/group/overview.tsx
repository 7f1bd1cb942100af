import text from "#text/group/group";
import membersText from "#text/group/members";
import { Panel } from "../room/parts/panel";
import { LinkButton } from "../ui/button";
import { EveningListings } from "./evenings/list";
import { Tonight } from "./evenings/tonight";
import { Invitation } from "./members/list";
import { OwnBalance } from "./money/ledger";
import { NextDate } from "./next-date";
import { useGroup } from "./session";

const EVENINGS_AT_A_GLANCE = 3;

export function Overview() {
  const group = useGroup();
  const { evenings, is_keeper, my_balance, my_kitty_balance } = group.view;
  const past = evenings.filter(({ is_on }) => !is_on).slice(0, EVENINGS_AT_A_GLANCE);
  return (
    <div class="room-columns">
      <div>
        {group.having("member").length === 1 && (
          <Panel title={membersText.invite}>
            <Invitation />
          </Panel>
        )}
        <Tonight />
      </div>
      <div>
        <NextDate />
        {(my_balance !== 0 || my_kitty_balance !== 0) && (
          <Panel title={text.money}>
            <OwnBalance />
            <LinkButton href={group.href("money")}>{text.toMoney}</LinkButton>
          </Panel>
        )}
        {past.length > 0 && (
          <Panel title={text.latest}>
            <EveningListings evenings={past} />
          </Panel>
        )}
        <LinkButton href={group.href("settings")} icon="settings">
          {is_keeper ? text.settings : text.usual}
        </LinkButton>
      </div>
    </div>
  );
}
