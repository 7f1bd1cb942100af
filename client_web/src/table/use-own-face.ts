import { useEffect, useRef } from "preact/hooks";
import type { View } from "../generated/protocol";
import { server } from "../net/server";
import { settings } from "../state/settings";

const FACE_SETTLES_MS = 1000;

/** Shows the chosen face to the table: on sitting down, and when another is chosen. */
export function useOwnFace({ seat, seats, players, closed }: View): void {
  const { face } = settings.value;
  const own = players[seats[seat ?? -1]?.player ?? -1];
  const hadFace = useRef(false);
  useEffect(() => {
    // A device on which no face was chosen must not clear the face set on another device.
    hadFace.current ||= face !== null;
    if (!own || closed || !hadFace.current || face === (own.face ?? null)) return;
    // Someone who tries one face after another sends only the last.
    const timer = setTimeout(
      () => server.ask({ type: "set_face", face }),
      own.face == null ? 0 : FACE_SETTLES_MS,
    );
    return () => clearTimeout(timer);
  }, [face, Boolean(own)]);
}
