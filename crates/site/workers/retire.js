// Stands in for the service worker in development. If a release build was once served from this
// address, this replaces its worker, clears its caches and reloads its tabs.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  const prefix = `inarow:${retiring.registration.scope}:`;
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix)) await caches.delete(name);
  }
  await retiring.registration.unregister();
  for (const tab of await retiring.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
