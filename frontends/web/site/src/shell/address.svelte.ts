// The address after the `#`, such as `#/maze/watch?seed=7`.

import type { Options } from "$generated/engine";

export interface Address {
  /** The page's name, such as `maze`. The home page's is empty. */
  page: string;
  /** What follows the name, such as `watch`. */
  tab: string;
  options: Options;
  /** Names this entry of the browser's history. It stays the same after a reload. */
  visit: string;
}

const RETRY_MILLISECONDS = 1000;

let retry: ReturnType<typeof setTimeout> | undefined;

/** Safari refuses more than 100 changes in a few seconds, so the last one may have to wait. */
function changeHistory(state: unknown, hash?: string): void {
  clearTimeout(retry);
  try {
    history.replaceState(state, "", hash);
  } catch {
    retry = setTimeout(changeHistory, RETRY_MILLISECONDS, state, hash);
  }
}

function read(): Address {
  clearTimeout(retry);
  const [, page = "", tab = "", query = ""] =
    /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  const visit: string = history.state?.visit ?? Math.random().toString(36).slice(2);
  if (history.state?.visit !== visit) changeHistory({ visit });

  const options = Object.fromEntries(new URLSearchParams(query));
  return { page, tab, options, visit };
}

let current = $state.raw(read());
addEventListener("popstate", () => (current = read()));

/** The address as the player opened it. When it changes, the shell starts the page afresh. */
export function address(): Address {
  return current;
}

/** Makes a link such as `#/slide?size=4x4`. An option whose value is empty is a flag. */
export function link(path: string, options: Options = {}): string {
  const escape = (text: string): string =>
    encodeURIComponent(text).replaceAll("%20", "+").replaceAll("%2F", "/").replaceAll("%2C", ",");
  const pairs = Object.entries(options).map(([name, value]) =>
    value === "" ? name : `${name}=${escape(value)}`,
  );
  return `#/${path}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

/** Opens another page, as a link would. */
export function go(path: string, options: Options = {}): void {
  location.hash = link(path, options);
}

/** Keeps the address bar true to the game on the page, without starting the page again. */
export function showOptions(options: Options): void {
  const hash = link([current.page, current.tab].filter(Boolean).join("/"), options);
  if (history.state?.visit !== current.visit) return;
  if (hash === location.hash) clearTimeout(retry);
  else changeHistory(history.state, hash);
}
