import { useMemo } from "preact/hooks";
import { FrenchAce, GermanAce } from "./aces";
import { Corner } from "./corner";
import { FrenchCourt } from "./courts/french";
import { GermanCourt } from "./courts/german";
import { BothEnds, Card } from "./layout";
import { FrenchPips, GermanPips } from "./pips";
import type { SuitProps } from "./suits";
import type { Deck, Rank, Suit } from "./types";

function Picture({ rank, ...sign }: SuitProps & { rank: Rank }) {
  const isGerman = sign.deck === "german";
  if (rank === "A") return isGerman ? <GermanAce {...sign} /> : <FrenchAce {...sign} />;
  if (rank === "K" || rank === "Q" || rank === "J") {
    const Court = isGerman ? GermanCourt : FrenchCourt;
    return <Court rank={rank} {...sign} />;
  }
  const Pips = isGerman ? GermanPips : FrenchPips;
  return <Pips rank={rank} {...sign} />;
}

interface CardFaceProps {
  /** Suit (C S H D) followed by rank (A T K Q J 9 8 7), such as "CJ". */
  card: string;
  deck: Deck;
}

export function CardFace({ card, deck }: CardFaceProps) {
  // A court card is hundreds of nodes; do not rebuild them whenever the table changes.
  return useMemo(() => {
    const face = { deck, suit: card[0] as Suit, rank: card[1] as Rank };
    return (
      <Card>
        <Picture {...face} />
        <BothEnds>
          <Corner {...face} />
        </BothEnds>
      </Card>
    );
  }, [card, deck]);
}
