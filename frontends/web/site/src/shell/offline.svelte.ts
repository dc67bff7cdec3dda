// Keeps the site for use without a network, and takes up a new version when that can do no harm.

import { Workbox } from "workbox-window";

/** Every open tab holds this lock, so that the tabs can be counted. */
const TAB_LOCK = "parlour-tab";

let waiting = $state.raw<Workbox | null>(null);
let hasStarted = false;

export function workOffline(): void {
  if (hasStarted || !import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  hasStarted = true;

  // A browser that forbids storage refuses these too. The site then works only with a network.
  const ignore = (): void => {};
  navigator.locks.request(TAB_LOCK, { mode: "shared" }, () => new Promise(ignore)).catch(ignore);

  const workbox = new Workbox("./sw.js");
  workbox.addEventListener("waiting", () => (waiting = workbox));
  workbox.register().catch(ignore);
}

/**
 * On a first visit, a page fetches `url` before the service worker is there to keep it. This puts
 * it in the worker's cache of that name, which is one of those in `vite.config.ts`.
 */
export async function keepOffline(url: string, cacheName: string): Promise<void> {
  if (!hasStarted || navigator.serviceWorker.controller) return;
  try {
    const cache = await caches.open(cacheName);
    if (!(await cache.match(url))) await cache.add(url);
  } catch {
    // The page then works only with a network, until a later visit.
  }
}

export function hasUpdate(): boolean {
  return waiting !== null;
}

/** Changes to the new version. That drops the old one's files, which another tab may still need. */
export async function update(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === TAB_LOCK).length > 1) {
    throw new Error("close Parlour's other tabs first, so that no game is interrupted");
  }
  waiting?.addEventListener("controlling", () => location.reload());
  waiting?.messageSkipWaiting();
}
