import { Around, Mirrored, type Parent } from "../layout";
import {
  BLUE,
  BROWN,
  CREAM,
  GOLD,
  GREEN,
  LIME,
  OCHRE,
  RED,
  SKIN,
  STEEL,
  WHITE,
  WINE,
} from "../palette";
import { Band, Beads, Line, Tint } from "../pen";
import { Cloth } from "./cloth";

// Attributes stand upright with their grip at the origin and reach up to about y = -68.

/** A forearm whose fist closes around its children. */
export function Holding({
  sleeve,
  transform,
  children,
}: Parent & { sleeve: string; transform: string }) {
  return (
    <g transform={transform}>
      <path d="M-6 7Q-13 22-12 56H6Q9 24 6 7Z" fill={sleeve} />
      <Tint d="M2 8Q4 24 0 56H6Q9 24 6 7Z" opacity={0.2} />
      <path d="M-5 4L-8 10Q0 13 7.5 10L5 4Z" fill={WHITE} />
      {children}
      <g fill={SKIN} stroke-width=".55">
        <path d="M-4-4Q0-5.5 4-4Q6.5 1 4 6Q0 7.5-3.5 5.5Q-6 1-4-4Z" />
        <Line d="M-4.5-1.3H1.5M-4.7 1.2H1.5M-4.2 3.6H1" width={0.45} />
        <path d="M4.7-1Q5-6.5 0-6.5Q-3-5.5-1-4L2-3" />
      </g>
    </g>
  );
}

function Shaft({ top, color = BROWN }: { top: number; color?: string }) {
  return <Band d={`M0 4V${top}`} color={color} width={2.2} />;
}

export function Halberd() {
  return (
    <>
      <Shaft top={-54} />
      <path
        d="M0-71L2.8-61L1.5-55Q5-55 9-60Q6-52 9.5-41Q5-47 1.5-47V-41H-1.5V-48L-9-48L-1.5-54L-2.8-61Z"
        fill={STEEL}
      />
      <Line d="M0-66V-44" width={0.4} />
      <Cloth d="M-2-40H2L4-31Q0-29-4-31Z" color={RED} weave="stripes" />
    </>
  );
}

export function Spear() {
  return (
    <>
      <Shaft top={-50} />
      <path d="M0-71Q7-57 2-50L7-49L1.5-45H-1.5L-7-49L-2-50Q-7-57 0-71Z" fill={STEEL} />
      <Tint d="M0-71Q7-57 2-50L0-46Z" opacity={0.25} />
      <Cloth d="M-2-44H2L4-34Q0-32-4-34Z" color={BLUE} weave="stripes" />
    </>
  );
}

export function Pennant() {
  return (
    <>
      <path d="M0-62Q12-60 10-48Q9-38 11-27L6-34L4-24Q1-34 0-40Z" fill={RED} />
      <Line d="M3-58Q7-52 5.5-38" color={WHITE} width={2} />
      <Shaft top={-62} />
      <path d="M0-71L3-65L0-61L-3-65Z" fill={GOLD} />
    </>
  );
}

function Sword({ length }: { length: number }) {
  return (
    <>
      <path d={`M-3-9V${7 - length}l3-7l3 7V-9Z`} fill={STEEL} />
      <Tint d={`M0-9V${-length}l3 7V-9Z`} opacity={0.22} />
      <Band d="M0-8V8M-8-11Q-6-8 0-8.5Q6-8 8-11" color={GOLD} width={2.2} />
      <circle cy="9" r="2.5" fill={GOLD} />
    </>
  );
}

export function LongSword() {
  return <Sword length={69} />;
}

export function ShortSword() {
  return <Sword length={46} />;
}

function Sceptre({ length }: { length: number }) {
  return (
    <>
      <Shaft top={-length} color={GOLD} />
      <g transform={`translate(0 ${-length})`} fill={GOLD}>
        <Mirrored>
          <path d="M0 0C2-13 11-8 6.5-3Q4-6 2.5 0Z" />
        </Mirrored>
        <path d="M0 0Q-6-9 0-16Q6-9 0 0Z" />
        <Band d="M-3 0H3M-2 14H2" color={GOLD} width={2} />
        <circle cy="4.5" r="2.6" fill={RED} />
      </g>
    </>
  );
}

export function LongSceptre() {
  return <Sceptre length={52} />;
}

export function ShortSceptre() {
  return <Sceptre length={27} />;
}

export function Orb() {
  return (
    <>
      <Band d="M0-20V-33M-4-29H4" color={GOLD} width={2.2} />
      <circle cy="-13" r="9" fill={BLUE} />
      <Band d="M-8-13Q0-9 8-13M0-12V-21" color={GOLD} width={2} />
      <Line d="M-6-16Q-5-18.5-3.5-19" color={WHITE} width={1} />
    </>
  );
}

export function Staff() {
  return (
    <>
      <Shaft top={-50} color={GOLD} />
      <Beads d="M0-16V-45" color={GOLD} width={4} gap={13} />
      <g transform="translate(0 -57)">
        <Around count={8}>
          <path d="M-2.5-4L0-10L2.5-4Z" fill={GOLD} />
        </Around>
        <circle r="4.2" fill={RED} />
      </g>
    </>
  );
}

function Stem() {
  return (
    <>
      <Band d="M0 4Q-2-18 1-36" color={GREEN} width={1.1} />
      <path d="M-.5-12Q0-22 9-24Q9-14-.5-12ZM-.5-21Q-8-22-8-31Q0-29-.5-21Z" fill={LIME} />
    </>
  );
}

export function Rose() {
  return (
    <>
      <Stem />
      <g transform="translate(1 -42)" stroke={WINE}>
        <Around count={5}>
          <path d="M0 0C-12-11 12-11 0 0Z" transform="scale(1.15)" fill={RED} />
        </Around>
        <circle r="5.2" fill="#ee5a5a" />
        <Line d="M0 0Q2-1 1-2.5Q-3-3.5-3 .5Q-1 4.5 3.5 2" />
      </g>
    </>
  );
}

export function Tulip() {
  return (
    <>
      <Stem />
      <path d="M-4-44Q-3-51 1-54Q5-51 6-44Z" fill={GOLD} />
      <path d="M1-35C-8-36-5-46-7-52Q0-49 1-42Q2-49 9-52C7-46 10-36 1-35Z" fill={RED} />
      <Line d="M-3.5-46Q-3-40-1-38M5.5-46Q5-40 3-38" color={GOLD} />
    </>
  );
}

export function Daisy() {
  return (
    <>
      <Stem />
      <g transform="translate(1 -42)" stroke-width=".5">
        <Around count={10}>
          <ellipse cy="-6" rx="1.9" ry="3.6" fill={WHITE} />
        </Around>
        <circle r="3.2" fill={GOLD} />
      </g>
    </>
  );
}

export function Fan() {
  return (
    <>
      <path d="M0-3L-15-22Q-13-28-8-27Q-4-32 0-29Q5-31 7-26Q12-26 11-20Z" fill={CREAM} />
      <Line d="M-11.5-21Q-1-30 8.5-20" color={RED} width={3} />
      <Line d="M0-3L-8-27M0-3V-29M0-3L7-26" width={0.45} />
    </>
  );
}

export function Tankard() {
  return (
    <>
      <path d="M-7-5L-6-25H7L8-5Z" fill={STEEL} />
      <Cloth d="M-6.8-9L-6.2-21H7.2L7.8-9Z" color={BLUE} weave="lattice" />
      <path d="M-6-24Q-10-29-4-30Q-1-35 3-31Q11-31 7.5-24Q5-20 3-24Q-2-22-6-24Z" fill={WHITE} />
    </>
  );
}

export function Axe() {
  return (
    <>
      <Shaft top={-38} color={OCHRE} />
      <path d="M-4-36H2Q6-36 9-40Q13-31 8-22Q6-29 2-29H-4Z" fill={STEEL} />
    </>
  );
}

export function Horn() {
  return (
    <>
      <path d="M-4 8Q3-8-5-27L9-32C9-14 5-2-2 9Z" fill={GOLD} />
      <ellipse cx="2" cy="-29.5" rx="7.5" ry="2.8" transform="rotate(-20 2 -29.5)" fill={OCHRE} />
      <Line d="M-2-19L7.5-20M-1-12L6-11.5" color={RED} width={1.5} />
    </>
  );
}

export function Wheat() {
  return (
    <>
      {[-14, 11, -2].map((tilt) => (
        <g key={tilt} transform={`rotate(${tilt})`} stroke-width=".45">
          <Line d="M0 6V-40" color={BROWN} width={0.9} />
          <Mirrored>
            <path
              d="M0-18q4-1 3-6q-3 1-3 6m0-4q4-1 3-6q-3 1-3 6m0-4q4-1 3-6q-3 1-3 6m0-4q3-1 2-6q-2 1-2 6"
              fill="#e5a022"
            />
          </Mirrored>
        </g>
      ))}
    </>
  );
}
