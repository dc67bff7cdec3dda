// Moves a bot between the page and the player's own files.

import { botFiles, BotStore, type BotTask } from "$generated/engine";
import { go, link } from "$src/shell/address.svelte";
import { copy } from "$src/shell/clipboard.svelte";
import { tell } from "$src/shell/notices.svelte";
import { bytesOf, download } from "$src/storage/transfer";

import type { Draft } from "./draft.svelte";

/** Downloads the folder that `parlour bot new` would write, with `code` in its main file. */
export async function downloadBot(task: BotTask, code: string): Promise<void> {
  const { main, support, readme } = botFiles(task.options, code);
  const { zipOf } = await import("$src/storage/zip");
  const files = [main, ...support, readme].map(({ name, text }) => ({
    name,
    bytes: new TextEncoder().encode(text),
  }));
  download(`${task.game}-bot.zip`, await zipOf(files));
}

export async function copyLink(task: BotTask, code: string): Promise<void> {
  const hash = link("bots", { ...task.options, code: BotStore.toLink(code) });
  await copy(new URL(hash, location.href).href, "Link");
}

export async function openBot(task: BotTask, draft: Draft, file: File): Promise<void> {
  const { language, code } = BotStore.readFile(file.name, await bytesOf(file, BotStore.maxMiB()));
  if (language === task.language) return draft.replace(code, `Opened ${file.name}.`);

  const options = { ...task.options, lang: language };
  const store = new BotStore(options);
  // This store has not read the old code, so saving keeps that as an earlier version.
  store.save(code);
  store.free();
  tell(`Opened ${file.name}.`);
  go("bots", options);
}
