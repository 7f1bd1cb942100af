import roomText from "#text/room/room";
import type { Named } from "../../generated/protocol";

/** Text from a user: cut if too long, and isolated so that right-to-left reorders nothing. */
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
