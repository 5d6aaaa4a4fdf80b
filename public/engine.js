// The engine's worker. Trunk's own loader would keep quiet about a wasm file that fails to load.

// Thrown again as an error, which the page can hear.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  throw event.reason;
});

// crates/site names the file for its contents, so a stored copy outlasts updates of the app.
const NETWORK = new URL("../../%NETWORK%", location.href);
// A download that has stalled would otherwise never be tried again.
const LONGEST_DOWNLOAD_MS = 120_000;

/**
 * Offers the network's weights to `accept`, and stores a download that it takes for offline use.
 * @param {(bytes: Uint8Array) => boolean} accept
 */
async function loadNetwork(accept) {
  // Storage can be blocked or full, and an insecure address has none.
  const ignore = () => undefined;
  const store = await self.caches?.open(`inarow-weights:${new URL(".", NETWORK)}`).catch(ignore);
  /** @param {Promise<Response | undefined> | undefined} response */
  const read = (response) => response?.then((found) => found?.arrayBuffer()).catch(ignore);

  const stored = await read(store?.match(NETWORK));
  if (stored && accept(new Uint8Array(stored))) return;
  const download = new AbortController();
  const timer = setTimeout(() => download.abort(), LONGEST_DOWNLOAD_MS);
  const fetched = await read(fetch(NETWORK, { cache: "no-cache", signal: download.signal }));
  clearTimeout(timer);
  if (!fetched || !accept(new Uint8Array(fetched)) || !store) return;
  const older = (await store.keys().catch(ignore)) ?? [];
  await Promise.allSettled(older.map((request) => store.delete(request)));
  await store.put(NETWORK, new Response(fetched)).catch(ignore);
}

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// crates/worker calls these.
Object.assign(self, { loadNetwork, sleep });

// A module that declares one function type, which returns a 128-bit vector.
const hasSimd = WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]));
const build = hasSimd ? "inarow-worker-simd" : "inarow-worker";

importScripts(`${build}.js`);
// @ts-expect-error: the script above declares it.
wasm_bindgen({ module_or_path: `${build}_bg.wasm` });
