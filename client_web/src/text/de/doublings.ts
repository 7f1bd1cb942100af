import type en from "../en/doublings";
import { CALLS } from "../en/doublings";

export default {
  names: {
    ...CALLS,
    lost: "Verloren",
    push: "Geschoben",
    knock: "Geklopft",
    jungfrau: "Jungfrau",
  },
  counts: (factor, reasons) => `Dieses Spiel zählt ${factor}-fach: ${reasons}.`,
  repeated: (name, times) => `${name} (${times}-mal)`,
  left: "Noch",
  toCome: (stretches) => `Ausstehende Spiele: ${stretches}.`,
} satisfies typeof en;
