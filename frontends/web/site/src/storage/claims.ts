// Marks files as being in use, with locks that the browser releases if a tab crashes.

const PREFIX = "parlour/";

/** A page that is served without HTTPS has no locks. Nothing is claimed there, which is harmless. */
const locks: LockManager | undefined = navigator.locks;

export class Claims {
  readonly #own = new Map<string, AbortController>();
  #ofOtherTabs: string[] = [];

  claim(key: string): void {
    const claim = new AbortController();
    this.#own.set(key, claim);

    const released = new Promise((resolve) => claim.signal.addEventListener("abort", resolve));
    // A browser that forbids storage forbids locks too.
    locks?.request(PREFIX + key, () => released).catch(() => {});
  }

  release(key: string): void {
    this.#own.get(key)?.abort();
    this.#own.delete(key);
  }

  /** Other tabs' claims are known as of the last `refreshClaims`. */
  isClaimed(key: string): boolean {
    return this.#own.has(key) || this.#ofOtherTabs.includes(key);
  }

  async refreshClaims(): Promise<void> {
    const snapshot = await locks?.query().catch(() => undefined);
    const keys = (snapshot?.held ?? []).map(({ name = "" }) => name.slice(PREFIX.length));
    this.#ofOtherTabs = keys.filter((key) => !this.#own.has(key));
  }
}
