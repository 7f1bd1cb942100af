import roomText from "#text/room/room";
import type { Named } from "../../generated/protocol";

/** Something that a person typed, which can neither flood a line nor turn its neighbours around. */
export function Typed({ text }: { text: string }) {
  return (
    <bdi class="typed" style={{ "--letters": text.length }}>
      {text}
    </bdi>
  );
}

export function Name({ of }: { of: Named }) {
  return <Typed text={of.name || roomText.player(of.entrant + 1)} />;
}
