import { INK, RED, SKIN, WHITE, WINE } from "../palette";
import { Beads, Line, Tint } from "../pen";

const FACES = {
  man: "M-11-14Q-13-7-12-2C-13.2 4-11.5 10-8.5 14.5Q-5 19 1.5 17C7 14.5 11 11 12 3V-14Z",
  woman: "M-10-14Q-12.5-7-11.5-2C-13 4-10.5 10-7 14.5Q-4 18 .5 16C6 13.5 10.5 10 11.5 2V-14Z",
};

/** Each style is the mass behind the head, the locks in front of it, and strands over both. */
const HAIRSTYLES = {
  short: {
    back: "M-12-14Q-17-6-12 1L9 12Q17 9 16 0Q18-9 12-15Z",
    front: "M-12-14V-7Q-7-8-4-11Q1-7 7-9Q7-3 9.5 4L11-1Q14-4 16-1Q18-9 12-15Z",
    strands: "M9-10Q10-6 12-4M12-11L14.5-5",
  },
  page: {
    back: "M-12-14Q-17-4-17 5C-21 13-13 17-8 13H9Z",
    front: "M-12-14V-8Q-2-10 8-8Q10 1 8 9C7 18 22 18 20 8Q17 4 17-4Q16-11 12-15Z",
    strands:
      "M11-7Q13 2 11.5 9Q12 14 16 12M14-7Q14 3 16.5 8M-14-4Q-13.5 3-15.5 9M-7-12V-9M-2-12V-9M3-12V-9",
  },
  curls: {
    back: "M-12-14Q-18-11-15.5-6Q-20-2-16.5 2Q-20 7-16 10Q-15 16-8 13H9Z",
    front:
      "M-12-14Q-13-6-7-9.5Q-3-6 0-10Q3-6 7-8.5Q6-4 9.5-3Q7 1 10 4Q6 8 9 11Q9 18 15 15Q22 14 19 8Q22 3 18-1Q21-6 16-9Q17-14 12-15Z",
    strands:
      "M11-8Q15-8 14-4M13-1Q17 0 15 4M12 8Q12 12 16 10.5M-14-3Q-16 0-14 2M-14 6Q-15 9-12.5 10",
  },
  flowing: {
    back: "M-10-16C-19-10-15-2-18 5S-16 14-20 20Q-20 28-12 27Q-7 22-7 12Z",
    front:
      "M-3-12Q-8-10-12-3Q-16-16-3-18C12-20 17-10 17-2S22 8 21 15S24 27 16 31Q17 26 12 23C7 18 12 12 10 4C9-5 2-7-3-12Z",
    strands:
      "M0-14C12-10 12-2 13 5S12 17 17 23M8-14C16-7 14 1 17 8S17 18 20 24M-14-1C-14 8-13 14-16 23M-6-14L-11-9",
  },
  updo: {
    back: "M-10-16Q-20-11-17-4Q-19 3-11 5L10 10Q22 10 20 0Q22-12 10-17Z",
    front: "M-3-12Q-8-9-12-4Q-17-16-3-19C10-21 19-12 17-3Q16 4 10.5 3C9-5 2-6-3-12Z",
    strands: "M0-14Q7-8 13-1M5-15Q13-11 15-4M-6-14L-12-9M18 1Q18 6 14 7M-15-4Q-16 0-13 2",
  },
  braid: {
    back: "M-10-16Q-18-10-15 0Q-14 6-9 8Z",
    front:
      "M-3-12Q-8-9-12-3Q-16-16-3-19C11-21 18-10 16 0Q19 5 16.5 9Q20 14 17 17Q20 22 16.5 25Q18 30 14 32L16 39Q10 38 11 32Q7 28 10 24Q6 20 9.5 16Q6 12 10 8C11-5 2-6-3-12Z",
    strands:
      "M0-14Q11-8 13 2M7-14Q14-9 14-3M16 1L10 8L17 17M16.5 9L13 12M13 13L9.5 16L16.5 25M17 17L13 20M13 21L10 24L14 32H11M-6-14L-11-9",
  },
};

const MOUSTACHE =
  "M-3.5 7.3C-7 6-9 11-14 7.5C-13 13-6 11.5-3.5 9.3C0 12 7 13 8.5 7.5C3 11 1 6-3.5 7.3Z";

const BEARDS = {
  moustache: { mass: "", strands: "" },
  goatee: { mass: "M-7 14Q-3 12.5 1 14Q1 20-5 24Q-8 19-7 14Z", strands: "M-3.5 15.5L-4.5 20" },
  round: {
    mass: "M-12.3 3Q-10 9-7 9Q-8 14-3 13.5Q2 14 2 9Q9 8 10-1L12.5 1Q15 9 11 14Q11 20 5 21Q2 26-3 23.5Q-9 25-10.5 19Q-15 14-12.3 3Z",
    strands: "M-9 14Q-9 18-6 19M-3 16Q-4 20-1 21M3 15Q5 17 3.5 19M9 10Q10 14 7 16",
  },
  long: {
    mass: "M-12.3 3Q-10 9-7 9Q-8 14-3 13.5Q2 14 2 9Q9 8 10-1L12.5 1C15 14 9 19 7 24S0 30-4 35C-5 29-11 27-11.5 20Q-14 12-12.3 3Z",
    strands: "M-9 14C-9 22-5 23-5 28M-3.5 16Q-4 21-2 27M2 15Q3 20 1.5 25M8.5 10Q9 15 6 19",
  },
  forked: {
    mass: "M-12.3 3Q-10 9-7 9Q-8 14-3 13.5Q2 14 2 9Q9 8 10-1L12.5 1C15 14 8 20 7 31Q-1 29-3 22Q-5 28-12 30C-10 20-15 14-12.3 3Z",
    strands: "M-9 14Q-7.5 20-9 25M-3 16V22M1.5 15Q1 21 4 26M8.5 10Q8 16 5.5 20",
  },
};

export interface Looks {
  hair: string;
  hairstyle: keyof typeof HAIRSTYLES;
  beard?: keyof typeof BEARDS;
  woman?: boolean;
}

const SHADE = "#c9764a";
const CONTOUR = "#6b3a24";

function Features({ woman }: Looks) {
  return (
    <>
      <g fill="#f0756a" opacity={woman ? 0.4 : 0.27} stroke="none">
        <ellipse cx="4.5" cy="5" rx="3.6" ry="2.8" />
        <ellipse cx="-9.3" cy="5" rx="1.9" ry="2.5" />
      </g>
      <Tint d="M-3-4Q-1-5 1-4.5Q-2-2-1 4.5L-3 5Z" color={SHADE} opacity={0.25} />
      <Tint d="M-10-1.3Q-7.5-4.3-5-1Q-7.5 .9-10-1.3ZM0-1Q3-4.5 6.4-1.3Q3 1.2 0-1Z" color={WHITE} />
      <g fill="#33261f" stroke="none">
        <circle cx="-7.7" cy="-1.4" r="1.35" />
        <circle cx="2.6" cy="-1.4" r="1.45" />
      </g>
      <Line d="M-10.3-1.4Q-7.5-4-5-1.2M0-1.2Q3-4.2 6.8-1.4" width={woman ? 1 : 0.8} />
      <Line d="M-9.5-.3Q-7.5 .7-5.5-.2M.8-.1Q3 .9 5.5-.2" color={SHADE} width={0.4} />
      <Line
        d="M-10.7-5Q-8-6.8-4.8-5.1M-.5-5.1Q3.5-7.2 7.2-4.7"
        color={CONTOUR}
        width={woman ? 0.65 : 1.2}
      />
      <Line
        d={
          woman
            ? "M-4-2Q-4.3 2-5.5 4.5Q-4.5 6.3-2 5.5"
            : "M-4-3.5Q-4 1-6.3 4.8Q-5 7-3 6.2Q0 6.8-.8 4.5"
        }
        color={CONTOUR}
        width={0.6}
      />
      {woman ? (
        <Tint d="M-6.7 9.6L-4.3 8.4L-3.3 8.9L-2 8.4L1 9.5Q-3 14.3-6.7 9.6Z" color={RED} />
      ) : (
        <Tint d="M-6.5 10.5H1Q-3 14.5-6.5 10.5Z" color="#db7566" />
      )}
      <Line
        d={woman ? "M-6.8 9.5Q-3 11 1.2 9.4" : "M-7 10Q-3 11.5 1.8 9.7"}
        color={WINE}
        width={0.6}
      />
    </>
  );
}

/** A head in three-quarter view, looking left. */
export function Head(looks: Looks) {
  const { hair, hairstyle, beard, woman } = looks;
  const style = HAIRSTYLES[hairstyle];
  return (
    <g fill={hair} stroke-width=".6">
      <path d={style.back} />
      <path d={woman ? FACES.woman : FACES.man} fill={SKIN} stroke={CONTOUR} />
      <Tint d="M8-12Q10 9 0 16C6 14 11 10 11.5 2V-12Z" color={SHADE} opacity={0.22} />
      <Features {...looks} />
      {beard && <path d={BEARDS[beard].mass} />}
      {beard && <path d={MOUSTACHE} />}
      {hairstyle === "short" && <path d="M11 0C14-5 17 3 11.3 6.5" fill={SKIN} stroke={CONTOUR} />}
      <path d={style.front} />
      <g opacity=".55">
        <Line d={style.strands + (beard ? BEARDS[beard].strands : "")} color={INK} width={0.5} />
      </g>
      {hairstyle === "updo" && <Beads d="M11.5 6V10" color={WHITE} width={2} gap={3} />}
    </g>
  );
}
