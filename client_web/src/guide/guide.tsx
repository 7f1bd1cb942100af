import text from "#text/guide";
import type { Card, Count } from "../generated/protocol";
import {
  BASE_VALUES,
  BID_VALUES,
  NULL_VALUES,
  ORDER_IN,
  RANK_POINTS,
  TRUMPS_IN,
} from "../generated/rules";
import { contractName, gameName, jacksName, type Rank } from "../text/cards";
import { product, spokenCount } from "../text/result";
import { CardRow, GameWithSign, OpenCard } from "../ui/cards";
import { Chips } from "../ui/definitions";

const RANKS: Rank[] = ["A", "T", "K", "Q", "J", "9"];
const BASES = Object.entries(BASE_VALUES) as [keyof typeof BASE_VALUES, number][];
const EXAMPLE_HAND: Card[] = ["CJ", "SJ", "DJ", "HA", "HT", "HK", "H8", "CA", "S9", "S7"];
const EXAMPLE_COUNT: Count = {
  matadors: 2,
  levels: ["game"],
  base: BASE_VALUES.hearts,
  value: 3 * BASE_VALUES.hearts,
};

function Figure({ cards, caption }: { cards: readonly Card[]; caption?: string }) {
  return (
    <figure class="felt">
      <CardRow cards={cards} />
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}

export function Guide() {
  const { base, value } = EXAMPLE_COUNT;
  return (
    <div class="guide stack">
      <h2>{text.goalTitle}</h2>
      <p>{text.goal}</p>
      <ul class="felt card-points">
        {RANKS.map((rank) => (
          <li key={rank}>
            <OpenCard card={`H${rank}`} />
            <b>{RANK_POINTS[rank]}</b>
          </li>
        ))}
      </ul>

      <h2>{text.tricksTitle}</h2>
      <p>{text.tricks}</p>
      <Figure cards={["SK", "ST", "S7"]} caption={text.trickCaption} />

      <h2>{text.gamesTitle}</h2>
      <p>{text.suit(jacksName())}</p>
      <Figure cards={TRUMPS_IN.hearts} />
      <p>{text.grand(jacksName())}</p>
      <Figure cards={TRUMPS_IN.grand} />
      <p>{text.null}</p>
      <Figure cards={ORDER_IN.null.slice(0, 8)} />

      <h2>{text.valueTitle}</h2>
      <p>{text.value}</p>
      <Chips of={BASES.map(([game, base]) => [<GameWithSign key={game} game={game} />, base])} />
      <Figure
        cards={EXAMPLE_HAND}
        caption={`${spokenCount("hearts", EXAMPLE_COUNT)}: ${product(base, value)}`}
      />
      <p>{text.extras}</p>
      <Chips of={NULL_VALUES.map(({ contract, value }) => [contractName(contract), value])} />

      <h2>{text.biddingTitle}</h2>
      <p>{text.bidding}</p>
      <p class="ladder">{BID_VALUES.slice(0, 15).join(" · ")} …</p>
      <p>{text.skat}</p>

      <h2>{text.exampleTitle}</h2>
      <p>{text.example(gameName("hearts"), gameName("spades"))}</p>
      <ol class="worked-auction">
        {text.exampleCalls.map(([call, why]) => (
          <li key={call}>
            <b>{call}</b> {why}
          </li>
        ))}
      </ol>

      <h2>{text.adviceTitle}</h2>
      {text.advice.map((advice) => (
        <p key={advice}>{advice}</p>
      ))}

      <h2>{text.controlsTitle}</h2>
      <p>{text.controls}</p>

      <h2>{text.historyTitle}</h2>
      <p>{text.history}</p>
    </div>
  );
}
