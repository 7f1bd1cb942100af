// Whoever presents the same secret is the same person. All tabs share it through local storage.
// Safari clears that after some days away, so the server keeps a copy in a cookie.
import { randomHex } from "../platform/random";
import { load, remove, save } from "../platform/storage";

const SECRET_KEY = "secret";
const GUEST_KEY = "guest-secret";
/** Stored values of one person: link keys and results. Logging out restores the guest's. */
const KEY_STORES = ["tables", "rooms", "finished", "bests"];
/** Statuses from a proxy that does not forward /identity. The page then does without the cookie. */
const NOT_PASSED_ON = [403, 404, 405];

interface Secrets {
  secret?: string | null;
  guest?: string | null;
}

/** What this tab last put into the cookie, and on which day. */
let copied = "";
let copying = Promise.resolve();

/** The stored secret. If there is none, it is "" until `restoreIdentity` has succeeded. */
export function identity(): string {
  return load<string>(SECRET_KEY) ?? "";
}

/** Rejects if the server is not reached, since a new secret would overwrite the cookie's. */
export async function restoreIdentity(): Promise<void> {
  const kept = identity() ? {} : await exchange({});
  // Another tab may have been quicker.
  if (!identity()) {
    save(GUEST_KEY, kept.guest ?? null);
    save(SECRET_KEY, kept.secret ?? randomHex(32));
  }
  copyToCookie();
}

/** Before a login, saves the guest's secret and keys, so that logging out brings them back. */
export function setGuestAside(current: string): void {
  if ((load(GUEST_KEY) ?? current) !== current) return;
  save(GUEST_KEY, current);
  for (const store of KEY_STORES) save(`guest-${store}`, load(store) ?? []);
}

export function adoptSecret(secret: string): void {
  save(SECRET_KEY, secret);
}

/** Replaces `ended` by the guest's secret or a new one, unless another tab has done so already. */
export function dropSecret(ended: string): void {
  if (identity() !== ended) return;
  // The saved guest is deleted only if its own secret has ended. Otherwise another tab may be about
  // to get the account's next secret, and will need the guest for a later logout.
  if (load(GUEST_KEY) === ended) {
    for (const key of [GUEST_KEY, ...KEY_STORES.map((store) => `guest-${store}`)]) save(key, null);
  }
  remove("copies");
  for (const store of KEY_STORES) save(store, load(`guest-${store}`) ?? []);
  save(SECRET_KEY, load<string>(GUEST_KEY) ?? randomHex(32));
}

/** Checks again after each answer, since another tab may have changed the secret meanwhile. */
function copyToCookie(): void {
  async function copy(): Promise<void> {
    const secrets = { secret: identity(), guest: load<string>(GUEST_KEY) };
    const mark = JSON.stringify([secrets, new Date().toDateString()]);
    if (!secrets.secret || mark === copied) return;
    copied = "";
    await exchange(secrets);
    copied = mark;
    return copy();
  }
  // After a failure, the next connection tries again.
  copying = copying.then(copy).catch(() => {});
}

async function exchange(secrets: Secrets): Promise<Secrets> {
  const response = await fetch("/identity", {
    method: "PUT",
    body: JSON.stringify(secrets),
    keepalive: true,
    // With the page's "no-referrer" policy, some browsers would send "Origin: null".
    referrerPolicy: "same-origin",
  });
  if (NOT_PASSED_ON.includes(response.status)) return {};
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
