import { Mirrored } from "../layout";
import { BROWN, CREAM, GOLD, OCHRE, SKIN, STEEL, WHITE } from "../palette";
import { Band, Beads, Dots, Line, Tint } from "../pen";
import { Cloth } from "./cloth";
import type { Outfit } from "./figure";

// Garments run on below the waist; the frame cuts them off.
const TORSO = "M-8 19L-24 26L-22 64H22L24 26L8 19Z";
const SLEEVE = "M19 25C30 24 34 34 35 42L39 64H20Z";

function Neck() {
  return (
    <>
      <path d="M-6 10V26H7V10Z" fill={SKIN} />
      <Tint d="M-6 10V19Q2 22 7 15V10Z" color={BROWN} opacity={0.25} />
    </>
  );
}

function PuffedSleeves({ main, accent }: Outfit) {
  return (
    <Mirrored>
      <Cloth d={SLEEVE} color={main} weave="stripes" />
      <path d="M17 25C29 19 39 32 35 42Q27 47 19 44Z" fill={accent} />
      <path
        d="M21 26Q25 34 23 42Q20 34 21 26ZM25 26Q32 32 28.5 42Q27 33 25 26ZM30 29Q36 34 33 40Z"
        fill={CREAM}
        stroke-width=".4"
      />
      <Band d="M20 45Q28 47 35 43" color={GOLD} width={2} />
    </Mirrored>
  );
}

export function ErmineRobe({ main, accent, weave }: Outfit) {
  return (
    <>
      <Cloth d={TORSO} color={accent} weave="stripes" />
      <Neck />
      <Mirrored>
        <Cloth d="M10 22C30 20 37 34 42 64H12Z" color={main} weave={weave} />
        <Cloth
          d="M7 16Q21 17 28 27Q27 34 20 36Q17 48 19 64H9Q12 38 5 23Z"
          color={WHITE}
          weave="ermine"
        />
      </Mirrored>
      <Beads d="M-16 25Q-13 39 0 40Q13 39 16 25" color={GOLD} width={2.7} gap={3.4} />
      <path d="M0 40L5 45.5L0 51L-5 45.5Z" fill={GOLD} />
      <circle cy="45.5" r="1.9" fill={main} />
    </>
  );
}

export function RoyalMantle({ main, accent, weave }: Outfit) {
  return (
    <>
      <Cloth d="M0 20C30 20 37 32 42 64H-42C-37 32-30 20 0 20Z" color={main} weave={weave} />
      <path d="M-8 30L-12 64H12L8 30Z" fill={accent} />
      <Mirrored>
        <Band d="M8 34L12 64" color={GOLD} width={3} />
      </Mirrored>
      <Beads d="M0 45V60" color={GOLD} width={2.4} gap={5} />
      <Cloth
        d="M-8 17Q-27 19-33 35Q-27 40-21 38Q-15 43-8 40Q0 44 8 40Q15 43 21 38Q27 40 33 35Q27 19 8 17Z"
        color={WHITE}
        weave="ermine"
      />
      <Beads d="M-21 23Q0 48 21 23" color={GOLD} width={3} gap={3.8} />
    </>
  );
}

export function Gown(outfit: Outfit) {
  const { main, accent, weave } = outfit;
  return (
    <>
      <Mirrored>
        <path
          d="M10 32L4 16Q12 14 15 7Q19 7 20 11Q24 11 24 15Q28 17 26 21Q28 26 22 30Z"
          fill={WHITE}
        />
        <Line d="M12 24L18 12M14 25L22 16M16 27L24 22" color={OCHRE} width={0.45} />
      </Mirrored>
      <path d="M-5 10V19Q-7 24-20 26V44H20V26Q8 24 6.5 19V10Z" fill={SKIN} />
      <Tint d="M-5 10V19Q2 21 6.5 14Z" color={BROWN} opacity={0.22} />
      <PuffedSleeves {...outfit} main={accent} accent={main} />
      <Cloth
        d="M-19 26Q-14 38 0 37Q14 38 19 26Q22 42 18 64H-18Q-22 42-19 26Z"
        color={main}
        weave={weave}
      />
      <path d="M-9 36H9L4 64H-4Z" fill={accent} />
      <Line d="M-8 39L7 44L-6 49L5 54M8 39L-7 44L6 49L-5 54" color={CREAM} />
      <Band d="M-18.5 26Q-14 37 0 36.5Q14 37 18.5 26" color={GOLD} width={2} />
      <Beads d="M-6.5 22Q.5 31 8 22" color={WHITE} width={1.6} gap={2.3} />
      <path d="M.5 27.5L3 30.5L.5 34L-2 30.5Z" fill={main} />
    </>
  );
}

export function Doublet(outfit: Outfit) {
  return (
    <>
      <PuffedSleeves {...outfit} />
      <Cloth
        d="M-8 19L-20 24Q-18 44-21 64H21Q18 44 20 24L8 19Z"
        color={outfit.main}
        weave={outfit.weave}
      />
      <Band d="M0 26V62" color={outfit.accent} width={5} />
      <Beads d="M0 32V62" color={GOLD} width={2.2} gap={5} />
      <path
        d="M-9 13Q-17 14-16 19Q-17 24-12 24Q-11 28-6 26.5Q-3 30 0 27.5Q4 30 7 26.5Q12 28 13 24Q18 23 17 19Q18 14 9 13Z"
        fill={WHITE}
      />
      <Line
        d="M-16 19L-9 17M-12 24L-7 19M-6 26.5L-3 20M0 27.5V20M7 26.5L4 20M13 24L7 18M17 19L10 16"
        width={0.4}
      />
    </>
  );
}

export function Cuirass(outfit: Outfit) {
  return (
    <>
      <PuffedSleeves {...outfit} accent={outfit.main} />
      <path d="M-8 19L-20 24Q-18 44-21 64H21Q18 44 20 24L8 19Z" fill={STEEL} />
      <Tint d="M0 20L20 24Q18 44 21 64H0Z" opacity={0.16} />
      <Dots d="M-17 28V60M17 28V60" color={OCHRE} width={1.4} gap={4} />
      <Cloth
        d="M-21 24L-13 22Q0 42 21 51V63Q-8 50-21 24Z"
        color={outfit.accent}
        weave={outfit.weave}
      />
      <Neck />
      <Mirrored>
        <path d="M0 23L7 17L17 22Q17 27 13 28Q12 32 8 31Q5 34 2.5 31Z" fill={WHITE} />
        <Dots d="M5 29.5Q11 29 14.5 23" color={OCHRE} width={1.1} gap={2.4} />
      </Mirrored>
    </>
  );
}

export function Uniform({ main, accent }: Outfit) {
  return (
    <>
      <path d={TORSO} fill={main} />
      <Neck />
      <Mirrored>
        <path d={SLEEVE} fill={main} />
        <Tint d="M20 32L24 64H20Z" opacity={0.3} />
        <path d="M0 24L15 27Q10 44 11 64H0Z" fill={accent} />
        <Line d="M0 33H11M0 38H10M0 43H9M0 48H8.5M0 53H8" color={GOLD} width={1.4} />
        <Beads d="M11.5 33L8.5 54" color={GOLD} width={2} gap={5.05} />
        <Cloth d="M20 27H30L32.5 35Q26 37 21 34Z" color={GOLD} weave="stripes" />
        <path d="M12 21.5Q28 20 31 28Q24 31 12 24.5Z" fill={GOLD} />
        <path d="M1 21L8.5 15L10.5 22L2 27Z" fill={accent} />
      </Mirrored>
      <path d="M-3 21H3L5 29Q0 33-5 29Z" fill={WHITE} />
      <Line d="M-1 24L-1.5 29M1.5 24L2 29" width={0.4} />
    </>
  );
}

export function Waistcoat({ main, accent, weave }: Outfit) {
  return (
    <>
      <path d={TORSO} fill={WHITE} />
      <Neck />
      <Mirrored>
        <path d={SLEEVE} fill={WHITE} />
        <Line d="M25 31Q29 38 28 46M23 40L24 52" color="#8996a5" />
        <Cloth d="M9 19L22 24Q18 40 22 64H0V43Q8 34 9 19Z" color={main} weave={weave} />
        <Band d="M9.5 21Q8 35 0 43V62" color={GOLD} width={1.4} />
        <path d="M0 24Q7 28 5 37Q0 33 0 24Z" fill={accent} />
      </Mirrored>
      <Band d="M-7 19.5Q0 27 8 19" color={accent} width={3.4} />
      <circle cy="24.5" r="2.3" fill={accent} />
      <Beads d="M-3.5 46V60" color={STEEL} width={2} gap={4.5} />
    </>
  );
}
