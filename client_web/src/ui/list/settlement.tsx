import type { Player, Settlement } from "../../generated/protocol";
import { money, listText as text } from "../../text/list";
import { playerName } from "../../text/names";

export function Payments({ players, settlement }: { players: Player[]; settlement: Settlement }) {
  const name = (player: number) => playerName({ players }, player);
  const carried = settlement.carried.map(
    ({ player, cents }) => `${name(player)}\u00a0${money(cents, "exceptZero")}`,
  );
  return (
    <section class="payments stack">
      <h2>{text.settlement}</h2>
      <ul class="standings">
        {settlement.payments.map(({ payer, payee, cents }) => (
          <li key={`${payer}-${payee}`}>
            <span />
            <span>{text.pays(name(payer), name(payee))}</span>
            <b>{money(cents)}</b>
          </li>
        ))}
      </ul>
      {settlement.payments.length === 0 && <p>{text.allSquare}</p>}
      {carried.length > 0 && <p class="hint">{text.carried(carried.join(", "))}</p>}
    </section>
  );
}
