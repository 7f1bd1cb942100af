// Caches whole builds, so that the page opens offline and never mixes files of two builds.
// build.mjs defines BUILD: its `name`, its `files`, and the `entries` that its page names.
const PREFIX = "vorhand-";
const CACHE = PREFIX + BUILD.name;
// A tab in mid-game stays on its build, and may yet ask for a part of it.
const BUILDS_KEPT = 4;

async function fetched(path, cache) {
  const response = await fetch(path, { cache });
  if (!response.ok || response.redirected) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** Fails if a server of another build answers, as in a rolling upgrade. The page then tries again. */
async function install() {
  const page = await fetched("/", "no-cache");
  const html = await page.clone().text();
  if (!BUILD.entries.every((entry) => html.includes(entry))) throw new Error("Another build");
  const files = [["/", page]];
  // One by one, so that the page's own requests do not wait behind these.
  for (const path of BUILD.files) {
    const response = (await caches.match(path)) ?? (await fetched(path, "default"));
    await response.clone().arrayBuffer();
    files.push([path, response]);
  }
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([path, response]) => cache.put(path, response)));
  await self.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, 1 - BUILDS_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** Unregisters once Vorhand is gone from this address, or the cache would hide its successor. */
async function leaveIfGone() {
  const response = await fetch(self.location.href, { method: "HEAD" }).catch(() => null);
  if (response?.status === 404) await self.registration.unregister();
}

async function show(url) {
  const tabs = await self.clients.matchAll({ type: "window" });
  const tab = tabs.find((each) => each.url === url) ?? tabs[0];
  await (tab ? tab.focus() : self.clients.openWindow(url));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  const isAsset = pathname.startsWith("/assets/");
  if (request.method !== "GET" || !(isAsset || pathname === "/")) return;
  if (!isAsset) event.waitUntil(leaveIfGone());
  // An asset's name holds a hash of its content, so any build's copy is the right one.
  const kept = caches.match(pathname, { cacheName: isAsset ? undefined : CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
