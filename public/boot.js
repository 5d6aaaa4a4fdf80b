// Runs before the first paint: picks the theme and language, starts the app, explains a failure
// to start, and looks after the service worker. src/platform/host.rs is its other half.
(() => {
  const root = document.documentElement;
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  /** @param {string} name */
  const assetUrl = (name) => new URL(name, script.src).href;

  /** @param {string} name @returns {Record<string, unknown>} */
  function saved(name) {
    try {
      return JSON.parse(localStorage.getItem(`inarow:${name}`) || "").data || {};
    } catch {
      return {};
    }
  }

  /** @param {unknown} theme */
  function followTheme(theme) {
    const device = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => {
      const dark = root.dataset.theme === "auto" ? device.matches : root.dataset.theme === "dark";
      root.dataset.scheme = dark ? "dark" : "light";
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", dark ? "#161514" : "#f7f3ec");
    };
    root.dataset.theme = theme === "light" || theme === "dark" ? theme : "auto";
    device.onchange = apply;
    new MutationObserver(apply).observe(root, { attributeFilter: ["data-theme"] });
    apply();
  }

  /** Shapes the empty board like the one about to appear. @param {unknown} ticTacToeLast */
  function shapePlaceholder(ticTacToeLast) {
    const route = location.pathname.slice(new URL(document.baseURI).pathname.length).replace(/\/$/, "");
    const game = route || (ticTacToeLast ? "tic-tac-toe" : "gomoku");
    const squares = game === "tic-tac-toe";
    root.dataset.start = squares || game === "gomoku" ? game : "other";
    const stated = Number(new URLSearchParams(location.search || String(saved(game).game)).get("size"));
    const size = stated >= 3 && stated <= 20 ? stated : squares ? 3 : 15;
    root.style.setProperty("--start-size", String(size));
    if (!squares) return;
    parsed.then(() => {
      const cell = () => Object.assign(document.createElement("div"), { className: "point" });
      document.getElementById("placeholder-squares")?.append(...Array.from({ length: size * size }, cell));
    });
  }

  /** @param {"no-wasm" | "old-browser" | "download" | "crash"} cause */
  function fail(cause) {
    root.dataset.failure = root.dataset.failure || cause;
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    parsed.then(() => document.getElementById("reload")?.addEventListener("click", () => location.reload()));
  }

  let failedImports = 0;
  /** Fetches and compiles a wasm module, and returns what starts it. @param {string} name */
  async function load(name) {
    const compile = async () => {
      const response = await fetch(assetUrl(`${name}_bg.wasm`));
      const type = response.headers.get("Content-Type") || "";
      if (!response.ok || type.includes("html")) throw new Error(`${response.url} is missing`);
      return type === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : WebAssembly.compile(await response.arrayBuffer());
    };
    // Browsers remember a failed import for its exact address.
    const importing = import(assetUrl(`${name}.js${failedImports ? `?${failedImports}` : ""}`));
    importing.catch(() => failedImports++);
    const [glue, module] = await Promise.all([importing, compile(), parsed]);
    // A task of its own, or the page's load and the board's layout would join it in one long one.
    await new Promise((resolve) => setTimeout(resolve));
    return () => glue.default({ module_or_path: module }).catch(crashed);
  }

  /** @param {string} name */
  function loadStyles(name) {
    return new Promise((onload, onerror) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", onload, onerror });
      link.href = assetUrl(name);
      document.head.append(link);
    });
  }

  /** @param {unknown} reason */
  function crashed(reason) {
    console.error(reason);
    fail("crash");
  }

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  let superseded = false;
  const updateWaiting = () => superseded || Boolean(registration?.waiting && navigator.serviceWorker.controller);

  async function installForOffline() {
    const workers = navigator.serviceWorker;
    const announce = () => updateWaiting() && dispatchEvent(new Event("inarow-update"));
    let controlled = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      // Another tab took the update. This one goes on with its own build until it is asked.
      superseded = controlled;
      controlled = true;
      announce();
    });
    const current = await workers.register("sw.js");
    registration = current;
    const watch = () => current.installing?.addEventListener("statechange", announce);
    current.addEventListener("updatefound", watch);
    watch();
    announce();
    // A page is passed over if it was reloaded by force, or was loading as the worker took charge.
    workers.ready.then(({ active }) => workers.controller || active?.postMessage({ serve: script.src }));
    // An installed app can stay open for weeks without a navigation, which is when browsers check.
    document.addEventListener("visibilitychange", () => document.hidden || current.update().catch(() => {}));
    // Firefox would ask the visitor; the others decide quietly.
    if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.();
  }

  let installing = script.dataset.offline !== "true";
  let runFull = () => {};
  Object.assign(window, {
    inarowHost: {
      assetUrl,
      crashed,
      updateWaiting,
      started() {
        if (installing) return;
        installing = true;
        // Without a service worker (plain HTTP, private mode) the app simply needs the network.
        installForOffline().catch(() => {});
      },
      async loadFull() {
        [runFull] = await Promise.all([load("inarow-full"), loadStyles("full.css")]);
      },
      runFull: () => runFull(),
      applyUpdate() {
        if (!registration?.waiting) return location.reload();
        navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
        registration.waiting.postMessage("take-over");
      },
    },
  });

  const settings = saved("settings");
  root.lang = String(settings.language || navigator.language).startsWith("zh") ? "zh-Hans" : "en";
  followTheme(settings.theme);
  shapePlaceholder(settings.tic_tac_toe_last);
  if (typeof WebAssembly !== "object") {
    fail("no-wasm");
  } else if (!("HTMLDialogElement" in window && CSS.supports("height", "1dvh"))) {
    fail("old-browser");
  } else {
    load("inarow-web").then(
      (run) => run(),
      (error) => fail(error instanceof WebAssembly.CompileError ? "old-browser" : "download"),
    );
  }
})();
