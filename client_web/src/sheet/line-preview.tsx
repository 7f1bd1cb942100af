import type { Calculated, LinePreviewed } from "../generated/protocol";
import { Doublings, Scores, Steps } from "./steps";

type Preview = Calculated | LinePreviewed;

/** The figure that the list will show as the line's value. */
export function lineValue(preview: Preview): number | undefined {
  return preview.type === "calculated" ? preview.result.score : preview.scores.find(Boolean);
}

interface Props {
  preview: Preview;
  isOutdated: boolean;
  name(player: number): string;
}

export function LinePreview({ preview, isOutdated, name }: Props) {
  return (
    <div class={`stack dense preview ${isOutdated ? "outdated" : ""}`}>
      {preview.result && <Steps result={preview.result} />}
      {preview.type === "line_previewed" && preview.ramsch && (
        <>
          <Doublings result={preview.ramsch} />
          <Scores {...preview} name={name} />
        </>
      )}
    </div>
  );
}
