import groupText from "#text/group/links";
import text from "#text/list";
import type { Balance, Player, Settlement } from "../../generated/protocol";
import { groupHere, ledgerHere } from "../../state/group-here";
import { hrefOf } from "../../state/route";
import { money } from "../../text/figures";
import { playerName } from "../../text/names";
import { LinkButton } from "../button";

/** Those who have left with something to pay or to get. */
export function unsettledLeavers({ payments }: Settlement, seated: (number | undefined)[]) {
  const unsettled = new Set(payments.flatMap(({ payer, payee }) => [payer, payee]));
  return [...unsettled].filter((player) => !seated.includes(player));
}

export function Payments({ players, settlement }: { players: Player[]; settlement: Settlement }) {
  const { payments, balances, carried, paid } = settlement;
  const name = (player: number) => playerName({ players }, player);
  const amountOf = ({ player, cents }: Balance) =>
    `${name(player)}\u00a0${money(cents, "exceptZero")}`;
  const detail = (amounts: Balance[], say: (amounts: string) => string) =>
    amounts.some(({ cents }) => cents) && (
      <p class="hint">{say(amounts.map(amountOf).join(", "))}</p>
    );
  const here = groupHere.value;
  // The group's ledger lists the payments. Listing them here too would invite paying twice.
  if (ledgerHere.value === "group") {
    return (
      <section class="payments stack">
        {detail(balances, text.balances)}
        {here ? (
          <LinkButton
            href={hrefOf({ page: "group", group: here.group, path: "money" })}
            look="screen-only"
          >
            {groupText.paidInGroup}
          </LinkButton>
        ) : (
          <p>{groupText.askAMember}</p>
        )}
      </section>
    );
  }
  return (
    <section class="payments stack">
      <h2>{text.settlement}</h2>
      {ledgerHere.value === "deleted" && payments.length > 0 && <p>{groupText.ledgerIsGone}</p>}
      <ul class="standings">
        {payments.map(({ payer, payee, cents }) => (
          <li key={`${payer}-${payee}`}>
            <span />
            <span>{text.pays(name(payer), name(payee))}</span>
            <b>{money(cents)}</b>
          </li>
        ))}
      </ul>
      {payments.length === 0 && <p>{paid.length > 0 ? text.allPaid : text.allSquare}</p>}
      {detail(balances, text.balances)}
      {detail(carried, text.carried)}
      {payments.length > 0 && detail(paid, text.paid)}
    </section>
  );
}
