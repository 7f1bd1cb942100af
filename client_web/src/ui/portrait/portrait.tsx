import { useMemo } from "preact/hooks";
import type { Player } from "../../generated/protocol";
import { computerOrdinal } from "../../text/names";
import { Icon } from "../icon";
import { COMPUTERS, GROUNDS, HAIRDOS, HATS, type Look, PEOPLE, SKINS, WHISKERS } from "./looks";

export type Mood = "calm" | "glad" | "glum";

const INK = "#3a2a22";
const MOUTHS = {
  calm: "M28 41.5Q32 44 36 41.5",
  glad: "M27 41Q32 47.5 37 41Z",
  glum: "M28.5 43.5Q32 41 35.5 43.5",
};
const BROWS = {
  calm: "M23 26q3-2 6-.5M41 26q-3-2-6-.5",
  glad: "M23 25.5q3-2.5 6-1M41 25.5q-3-2.5-6-1",
  glum: "M23 27q3 0 6-2.5M41 27q-3 0-6-2.5",
};

function Drawing({ look, mood }: { look: Look; mood: Mood }) {
  const { hair, clothes, whiskers, hat, glasses, neck } = look;
  const [behind, over] = HAIRDOS[look.hairdo];
  const skin = SKINS[look.skin];
  return (
    <svg aria-hidden="true" viewBox="2 2 60 60" stroke={INK} stroke-width=".8">
      <path d={behind} fill={hair} />
      <path d="M6 66Q7 52 25 49H39Q57 52 58 66Z" fill={clothes} />
      {neck !== "pearls" && <path d="M24 48.5L26 58L32 63L38 58L40 48.5Z" fill="#fdfbf4" />}
      <path d="M26.5 43V49Q32 57 37.5 49V43Z" fill={skin} />
      {neck === "tie" && <path d="M32 53.5l2 2-1 2 2 8h-6l2-8-1-2Z" fill="#b0261c" />}
      {neck === "pearls" && (
        <path
          d="M24.5 50Q32 61 39.5 50"
          fill="none"
          stroke="#fff"
          stroke-width="2.6"
          stroke-dasharray="0 3"
        />
      )}
      <path d="M19 29c-5-2-4 8 1 7M45 29c5-2 4 8-1 7" fill={skin} />
      <path d="M18 29C18 9 46 9 46 29C46 42 39 48 32 48S18 42 18 29Z" fill={skin} />
      <path d="M23.5 36.5h1M39.5 36.5h1" stroke="#e2604f" stroke-width="5" opacity=".25" />
      {whiskers && <path d={WHISKERS[whiskers]} fill={hair} fill-rule="evenodd" />}
      <path d={over} fill={hair} />
      <path d="M26.3 30.2v.8M37.7 30.2v.8" stroke-width="2.7" />
      <path d={`${BROWS[mood]}M32.5 31q3 5.5-1.5 5.5`} fill="none" stroke-width="1.1" />
      <path
        d={MOUTHS[mood]}
        fill={mood === "glad" ? "#fff" : "none"}
        stroke="#8c3329"
        stroke-width="1.3"
      />
      {glasses && (
        <g fill="#fff" fill-opacity=".2" stroke={glasses} stroke-width="1.3">
          <circle cx="26" cy="30.7" r="4.6" />
          <circle cx="38" cy="30.7" r="4.6" />
          <path d="M30.6 30h2.8M21.4 30L18 29M42.6 30L46 29" />
        </g>
      )}
      {hat && HATS[hat[0]].map((part) => <path key={part} d={part} fill={hat[1]} />)}
    </svg>
  );
}

/** Decorative: a name always stands beside it. Without a look, it is a plain figure. */
export function Portrait({
  look,
  mood = "calm",
  ground = GROUNDS[0],
}: {
  look?: Look;
  mood?: Mood;
  ground?: string;
}) {
  return useMemo(
    () => (
      <span class="portrait" style={{ background: look?.ground ?? ground }}>
        {look ? <Drawing look={look} mood={mood} /> : <Icon name="person" />}
      </span>
    ),
    [look, mood, ground],
  );
}

interface PlayerPortraitProps {
  players: Player[];
  player: number;
  mood?: Mood;
}

export function PlayerPortrait({ players, player, mood }: PlayerPortraitProps) {
  const look = players[player]?.computer
    ? COMPUTERS[(computerOrdinal(players, player) - 1) % COMPUTERS.length]
    : PEOPLE[players[player]?.face ?? -1];
  return <Portrait look={look} mood={mood} ground={GROUNDS[player % GROUNDS.length]} />;
}
