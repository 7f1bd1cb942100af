import { Corner } from "./corner";
import { BothEnds, Card } from "./layout";
import { FrenchPips } from "./pips";
import { Pip, type SuitProps } from "./suits";
import type { Deck, Language, Rank, Suit } from "./types";

function Picture({ rank, ...sign }: SuitProps & { rank: Rank }) {
  if (rank === "A" || rank === "K" || rank === "Q" || rank === "J") {
    return <Pip {...sign} x={60} y={93} size={54} />;
  }
  return <FrenchPips rank={rank} {...sign} />;
}

interface CardFaceProps {
  /** Suit (C S H D) followed by rank (A T K Q J 9 8 7), such as "CJ". */
  card: string;
  deck: Deck;
  language: Language;
}

export function CardFace({ card, deck, language }: CardFaceProps) {
  if (!/^[CSHD][ATKQJ987]$/.test(card)) return <Card>{null}</Card>;
  const face = { deck, suit: card[0] as Suit, rank: card[1] as Rank };
  return (
    <Card>
      <Picture {...face} />
      <BothEnds>
        <Corner {...face} language={language} />
      </BothEnds>
    </Card>
  );
}
