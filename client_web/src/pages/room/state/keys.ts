import { Shelf } from "../../../platform/storage";

/** The server keeps only digests, so the browser remembers the keys that it may need again.
 * A personal key is not among them: using it again would take the seat from another device. */
export const roomKeys = new Shelf<{ join: string; direct: string }>("rooms", 100);
