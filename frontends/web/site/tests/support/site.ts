// What every test of the site uses.

import { readFile } from "node:fs/promises";

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

export const test = base.extend<{ touch: (target: Locator) => Promise<void> }>({
  // Every test fails on an uncaught error, or on a request to anywhere but the site.
  context: async ({ context, baseURL }, use) => {
    const trouble: string[] = [];
    context.on("weberror", (error) => trouble.push(String(error.error())));
    context.on("request", (request) => {
      const isOwn = [baseURL, "blob:", "data:"].some((own) => request.url().startsWith(`${own}`));
      if (!isOwn) trouble.push(request.url());
    });
    await use(context);
    expect(trouble).toEqual([]);
  },

  // A tap on a phone, and a click on a desktop.
  touch: async ({ hasTouch }, use) => {
    await use((target) => (hasTouch ? target.tap() : target.click()));
  },
});

export function button(page: Page | Locator, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

/** The figure with this label, among those of a `Stats`. */
export function stat(page: Page, label: string) {
  return page.locator(`dt:text-is("${label}") + dd`);
}

/** Checks the page as it is now: that it does not scroll sideways, and that axe has no complaint. */
export async function expectAccessible(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);

  // Colours that are still fading in would be taken for poor contrast.
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { violations } = await new AxeBuilder({ page }).analyze();
  await page.emulateMedia({ reducedMotion: null });

  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const places = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(places).toEqual([]);
}

/** The file that `action` downloads. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Answers the file chooser that `action` opens. */
export async function chooseFile(
  page: Page,
  action: () => Promise<unknown>,
  name: string,
  contents: string | Buffer,
) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), action()]);
  await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(contents) });
}

/** The text of a file in the site's data folder, or null. */
export function storedText(page: Page, key: string) {
  return page.evaluate((key) => {
    const value = localStorage.getItem(`parlour/${key}`);
    if (value === null) return null;
    const bytes = Uint8Array.from(value.slice(value.indexOf(":") + 1), (c) => c.charCodeAt(0));
    return new TextDecoder().decode(bytes);
  }, key);
}

/** Fills the browser's storage, on a page of the site that is already open. */
export async function fillStorage(page: Page) {
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

/** Forbids storage as a browser's privacy setting does. Call it before opening the site. */
export async function forbidStorage(page: Page) {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });
}

/** Pastes on the page, outside any field. It pastes a file if it is given a `name`. */
export async function paste(page: Page, contents: string | Buffer, name?: string) {
  const paste = ({ bytes, name }: { bytes: number[]; name?: string }) => {
    const clipboardData = new DataTransfer();
    if (name) clipboardData.items.add(new File([new Uint8Array(bytes)], name));
    else clipboardData.setData("text/plain", new TextDecoder().decode(new Uint8Array(bytes)));
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  };
  await page.evaluate(paste, { bytes: [...Buffer.from(contents)], name });
}
