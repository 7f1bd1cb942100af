import { randomHex } from "../platform/random";
import { load, save } from "../platform/storage";

const SECRET_KEY = "secret";
const GUEST_KEY = "guest-secret";

/** Whoever presents the same secret is the same person. */
export function identity(): string {
  const secret = load<string>(SECRET_KEY) ?? randomHex(32);
  save(SECRET_KEY, secret);
  return secret;
}

/** Sets the guest aside, so that their tables are back after logging out. */
export function setGuestAside(): void {
  save(GUEST_KEY, load(GUEST_KEY) ?? identity());
}

export function adoptSecret(secret: string): void {
  save(SECRET_KEY, secret);
}

/** Does nothing if another tab has moved on to a newer secret already. */
export function dropSecret(ended: string): void {
  if (identity() !== ended) return;
  save(SECRET_KEY, load<string>(GUEST_KEY) ?? randomHex(32));
  save(GUEST_KEY, null);
}
