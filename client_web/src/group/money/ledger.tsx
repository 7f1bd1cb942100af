import { useState } from "preact/hooks";
import figuresText from "#text/group/figures";
import text from "#text/group/money";
import listText from "#text/list";
import type { GroupLedger } from "../../generated/protocol";
import { Panel } from "../../room/parts/panel";
import { money } from "../../text/figures";
import { GroupAnswer, GroupOpener, MemberLink, Pager, PrintAndSave } from "../parts";
import { useGroup } from "../session";
import { BookingForm } from "./booking-form";
import { Entry } from "./entries";

interface Debt {
  /** Null is the kitty. */
  payer: number | null;
  payee: number | null;
  cents: number;
}

export function OwnBalance() {
  const { my_balance: cents, my_kitty_balance: kitty } = useGroup().view;
  return (
    <>
      {cents !== 0 && <p>{(cents > 0 ? text.youGet : text.youOwe)(money(Math.abs(cents)))}</p>}
      {kitty !== 0 && (
        <p>{(kitty > 0 ? text.kittyOwesYou : text.youOweKitty)(money(Math.abs(kitty)))}</p>
      )}
    </>
  );
}

function Debts({ debts }: { debts: Debt[] }) {
  const group = useGroup();
  const { me, is_keeper } = group.view;
  const name = (member: number | null) => (member === null ? null : group.nameOf(member));
  const isOwn = ({ payer, payee }: Debt) => payer === me || payee === me;
  return (
    <ul class="lines debts">
      {[...debts.filter(isOwn), ...debts.filter((debt) => !isOwn(debt))].map((debt) => {
        const words = text.pays(name(debt.payer), name(debt.payee));
        return (
          // Keyed by the debt, so an open form closes if the other party books the payment first.
          <li key={Object.values(debt).join()}>
            <div>
              {words} <b>{money(debt.cents)}</b>
            </div>
            {(is_keeper || isOwn(debt)) && (
              <GroupOpener
                label={text.paid}
                aria-label={`${text.paid}: ${words}`}
                heading={text.book}
                look="small screen-only"
              >
                {(close) => <BookingForm initial={debt} onDone={close} />}
              </GroupOpener>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Balances({ balances }: GroupLedger) {
  const open = balances.filter(({ cents }) => cents !== 0);
  if (open.length === 0) return null;
  return (
    <table class="figures-table balances">
      <thead>
        <tr>
          <th class="who">{figuresText.name}</th>
          <th>{text.balance}</th>
        </tr>
      </thead>
      <tbody>
        {open.map(({ member, cents }) => (
          <tr key={member}>
            <th scope="row" class="who">
              <MemberLink member={member} />
            </th>
            <td class={cents < 0 ? "minus" : "plus"}>{money(cents, "exceptZero")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Kitty({ balances, kitty, kitty_due }: GroupLedger) {
  const debts = balances
    .filter(({ kitty_cents }) => kitty_cents !== 0)
    .map(({ member, kitty_cents: cents }) =>
      cents < 0
        ? { payer: member, payee: null, cents: -cents }
        : { payer: null, payee: member, cents },
    );
  return (
    <Panel title={text.kitty} look="kitty">
      <p>
        {text.inKitty} <b>{money(kitty)}</b>
        {kitty_due !== 0 && <small> ({text.onceAllIsPaid(money(kitty + kitty_due))})</small>}
      </p>
      <Debts debts={debts} />
    </Panel>
  );
}

export function LedgerPage() {
  const { id } = useGroup();
  const [skip, setSkip] = useState(0);
  return (
    <GroupAnswer to={{ type: "get_group_ledger", group: id, skip }}>
      {(ledger) => (
        <div class="room-columns">
          <div>
            <Panel title={listText.settlement} look="between-members">
              {ledger.payments.length === 0 && <p>{text.allSquare}</p>}
              <Debts debts={ledger.payments} />
              <Balances {...ledger} />
            </Panel>
            <Kitty {...ledger} />
          </div>
          <div>
            <Panel title={text.entries}>
              <p class="hint">{text.noMoneyMoves}</p>
              <GroupOpener label={text.book} look="primary screen-only" icon="plus">
                {(close) => <BookingForm onDone={close} />}
              </GroupOpener>
              <ul class="lines">
                {ledger.entries.map((entry) => (
                  <Entry key={entry.entry} entry={entry} />
                ))}
              </ul>
              <Pager
                skip={skip}
                shown={ledger.entries.length}
                more={ledger.more}
                onSkip={setSkip}
              />
              <PrintAndSave of="ledger" />
            </Panel>
          </div>
        </div>
      )}
    </GroupAnswer>
  );
}
