import { BLUE, BROWN, CREAM, GOLD, GREEN, NAVY, OCHRE, RED, STEEL, WHITE } from "../palette";
import { Band, Beads, Dots, Line, Tint } from "../pen";
import { Cloth } from "./cloth";
import type { Outfit } from "./figure";

const BROW = "M-13-11.5Q0-15 14-11";
const FELT = "#3d3840";

function Circlet() {
  return (
    <>
      <path d="M-14-9.5Q0-13 15-9L15.5-14.5Q0-18.5-14.5-15Z" fill={GOLD} />
      <Beads d="M-10.5-13Q0-15 13-12.2" color={RED} width={2.2} gap={10.8} />
      <Dots d="M-5-13.9L7-13.4" color={GREEN} width={2.4} gap={10.8} />
    </>
  );
}

function Plume({ color, transform }: { color: string; transform?: string }) {
  return (
    <g transform={transform} stroke-width=".55">
      <path
        d="M3-17C0-31 16-35 23-27Q27-22 24-15Q23-19 21-20L20-17Q19-21 16-22L15-19Q13-22 11-22L10-19L8-20Z"
        fill={color}
      />
      <Line d="M4-18C7-29 18-30 23-21M9-25L9-28M14-26.5L15.5-29.5M19-25.5L22-26" width={0.4} />
    </g>
  );
}

export function PointedCrown({ main }: Pick<Outfit, "main">) {
  return (
    <>
      <path d="M-14-15C-15-31 15-31 15-15Z" fill={main} />
      <path
        d="M-14-14L-18-26Q-13-20-11-20Q-9-22-9-28Q-6-21-4-21Q-1-23 0-30Q2-23 5-21Q7-21 10-28Q10-22 12-20Q14-20 19-26L15-14Z"
        fill={GOLD}
      />
      <Line d="M0-24V-18M-8-22L-7.5-17.5M9-22L8.5-17.5" color={OCHRE} width={1} />
      <Beads d="M-18-26.5Q0-33.5 20-26.2" color={WHITE} width={2.4} gap={9.45} />
      <Circlet />
    </>
  );
}

export function ArchedCrown() {
  return (
    <>
      <path d="M-13-14C-23-27-8-30 .5-26C9-30 24-27 14-14Z" fill={RED} />
      <Band
        d="M-13-15C-22-27-8-29 .5-25.5C9-29 23-27 14-15M.5-16V-31.5M-2-30H3"
        color={GOLD}
        width={2.1}
      />
      <Dots d="M-14-17C-20-27-8-29 .5-25.5C9-29 21-27 15-17" color={WHITE} width={1.3} gap={2.8} />
      <path
        d="M-14-14L-12-19L-9.5-17L-7-22L-3.5-17.5L.5-23L4.5-17.5L8-22L10.5-17L13-19L15-14Z"
        fill={GOLD}
      />
      <Circlet />
    </>
  );
}

/** The medieval crown of leaves over a velvet cap. */
export function LeafCrown({ main }: Pick<Outfit, "main">) {
  const leaf =
    "M-4.5-15Q-1-18-1.5-21C-7-18-7.5-26-2.5-24.5Q-4-28 0-31Q4-28 2.5-24.5C7.5-26 7-18 1.5-21Q1-18 4.5-15Z";
  return (
    <>
      <path d="M-13-15C-14-31 14-31 14-15Z" fill={main} />
      <g fill={GOLD}>
        <path d={leaf} transform="translate(-6 1)rotate(-15)" />
        <path d={leaf} transform="translate(7 1)rotate(15)" />
        <path d={leaf} transform="translate(.5 -.5)" />
      </g>
      <Circlet />
    </>
  );
}

export function Tiara({ main }: Pick<Outfit, "main">) {
  return (
    <>
      <path
        d="M-11-14L-13-22L-8-19.5L-6-25.5L-2.5-21L.5-28L3.5-21L7.5-25.5L9-19.5L14-22L12-13.5Q0-18-11-14Z"
        fill={GOLD}
      />
      <Beads d="M-13-22.5L.5-28.5L14.5-22.3" color={WHITE} width={2} gap={7.35} />
      <Beads d="M.5-19.5v1" color={main} width={3} gap={9} />
      <Beads d="M-11-14Q0-17.5 13-13.3" color={WHITE} width={1.5} gap={2.6} />
    </>
  );
}

export function Coronet({ accent }: Outfit) {
  return (
    <>
      <path
        d="M-11-15Q-17-23-10-25Q-6-25-5-22Q-6-29 .5-30Q7-29 6-22Q7-25 11-25Q18-23 12-14.5Z"
        fill={GOLD}
      />
      <Beads d="M-9.5-21L.5-24.5L11-20.8" color={accent} width={2.6} gap={10.55} />
      <Band d="M-11-15Q0-18.5 12-14.5" color={GOLD} width={2.6} />
      <Dots d="M-10-15.3Q0-18.5 12-14.5" color={RED} width={1.4} gap={3} />
    </>
  );
}

export function Beret({ main, accent }: Outfit) {
  return (
    <>
      <Plume color={WHITE} />
      <path d="M-13-11C-26-12-23-23-8-25C4-27 12-22 17-19Q23-12 14-10Z" fill={main} />
      <Line d="M-17-16Q-15-20-10-22M-9-16Q-7-21-3-23M0-17Q1-20 4-22" color={GOLD} width={1.3} />
      <Band d={BROW} color={accent} width={3.6} />
      <Beads d="M9-14v1" color={GOLD} width={4.4} gap={9} />
    </>
  );
}

export function CavalierHat({ main, accent }: Outfit) {
  return (
    <>
      <path d="M-13-14L-11-26Q-1-31 9-27L13-14Z" fill={main} />
      <Band d="M-11.5-18Q0-18 11-22" color={GOLD} width={2.4} />
      <Plume color={accent} transform="translate(-2 .5)" />
      <path d="M-24-10Q-16-17-4-15.5Q10-16 20-22Q25-12 14-9Q2-12-10-9Q-19-7-24-10Z" fill={main} />
      <Line d="M-21-10.5Q-15-14.5-4-13.8Q10-14 19.3-19.5" color={GOLD} width={0.9} />
    </>
  );
}

export function Tricorn() {
  return (
    <>
      <path d="M-12-18C-11-31 11-31 13-18Z" fill={FELT} />
      <path d="M-22-20Q-11-27-4-14Q8-29 22-20Q20-11 13-9.5Q2-12-4-9Q-17-9-22-20Z" fill={FELT} />
      <Band d="M-22-20Q-11-26-4-13Q8-28 22-20" color={GOLD} width={1.6} />
      <circle cx="10" cy="-16" r="3.2" fill={WHITE} />
      <circle cx="10" cy="-16" r="1.5" fill={RED} />
    </>
  );
}

export function Helmet({ main }: Pick<Outfit, "main">) {
  return (
    <>
      <Plume color={main} transform="translate(-3 -1)scale(.95)" />
      <path d="M-13-12C-14-31 14-31 14-12Z" fill={STEEL} />
      <Tint d="M4-25.5Q13-23 13.5-13H7Q8-20 4-25.5Z" color={NAVY} opacity={0.25} />
      <Band d="M-2-26Q-5-21-4.5-14" color={GOLD} width={1.8} />
      <path d="M-21-16Q-10-12 0-14T21-15Q18-8 10-9T-6-9.5Q-17-8-21-16Z" fill={STEEL} />
      <Dots d="M-14-11.7Q0-12 17-11.5" color={OCHRE} width={1.4} gap={4} />
    </>
  );
}

export function HuntersHat({ accent }: Outfit) {
  return (
    <>
      <path d="M8-15Q8-28 21-32Q21-21 8-15Z" fill={RED} />
      <path d="M-13-13L-8-27Q-3-25 6-28L13-13Z" fill={GREEN} />
      <Band d="M-11.5-16Q0-18.5 11.5-16" color={accent} width={2.6} />
      <Line d="M9-16Q13-25 19-30" color={CREAM} />
      <path d="M-22-9Q-10-16 4-14Q13-14 18-17Q21-10 14-8Q0-12-22-9Z" fill={GREEN} />
    </>
  );
}

export function FurCap({ main }: Pick<Outfit, "main">) {
  return (
    <>
      <path d="M-12-15C-14-33 12-33 20-17L18-11Z" fill={main} />
      <Line d="M-3-25Q8-26 13-18" />
      <path d="M-14-9Q-18-13-14.5-18Q0-22 14-17.5Q18-12 15-8Q0-12-14-9Z" fill={BROWN} />
      <Line
        d="M-12-16l1 4M-8-17l1 3M-4-16l.5 3M0-18l.5 4M4-16v3M8-17l-.5 4M12-15l-1 4"
        color="#d2a06a"
      />
      <Beads d="M20-15v1" color={GOLD} width={4.5} gap={9} />
    </>
  );
}

export function StockingCap({ main }: Pick<Outfit, "main">) {
  return (
    <>
      <Cloth d="M-13-12C-15-33 14-34 20-17L21-6L14-14Z" color={main} weave="stripes" />
      <Band d={BROW} color={WHITE} width={4} />
      <Dots d={BROW} color={BLUE} width={1.6} gap={3.4} />
      <path d="M21-8L24 0Q21 1.5 18.5 0Z" fill={GOLD} />
    </>
  );
}
