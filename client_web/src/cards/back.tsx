import { Around, BothEnds, Card } from "./layout";
import { CREAM, NAVY } from "./palette";
import { Dots, Line } from "./pen";

const GILT = "#dcc07a";
const TRELLIS = "card-trellis";

export function BackPattern() {
  return (
    <pattern id={TRELLIS} x="60" y="93" width="14" height="18" patternUnits="userSpaceOnUse">
      <Line d="M7 0C7 5 14 4 14 9S7 13 7 18C7 13 0 14 0 9S7 5 7 0" color="#6785b8" width={0.7} />
      <path d="M7 6.5L8.6 9L7 11.5L5.4 9Z" fill={GILT} />
    </pattern>
  );
}

export function CardBack() {
  return (
    <Card>
      <rect x="6" y="6" width="108" height="174" rx="5" fill={NAVY} />
      <g stroke={GILT} stroke-width=".8" fill={NAVY}>
        <rect x="9.5" y="9.5" width="101" height="167" rx="3" stroke-width="1.2" />
        <rect x="13" y="13" width="94" height="160" fill={`url(#${TRELLIS})`} />
        <BothEnds>
          <path d="M13 13H30A17 17 0 0 1 13 30ZM107 13H90A17 17 0 0 0 107 30Z" />
          <Line d="M13 13L26 17M13 13L23 23M13 13L17 26M107 13L94 17M107 13L97 23M107 13L103 26" />
        </BothEnds>
        <g transform="translate(60 93)">
          <path d="M0-46C8-30 33-26 33 0S8 30 0 46C-8 30-33 26-33 0S-8-30 0-46Z" />
          <circle r="23" />
          <Around count={8}>
            <Dots d="M0-27A27 27 0 0 1 19-19.1" color={GILT} width={1.8} gap={5.3} />
            <path d="M0-5Q-7-13 0-21Q7-13 0-5Z" fill={GILT} stroke="none" />
            <Line d="M5-12L7.5-18" color={CREAM} />
          </Around>
          <circle r="3" fill={CREAM} />
        </g>
      </g>
    </Card>
  );
}
