// How each kind of stored file is shown, and the page that opens it.

import type { LucideIcon } from "@lucide/svelte";
import Bot from "@lucide/svelte/icons/bot";
import File from "@lucide/svelte/icons/file";
import Film from "@lucide/svelte/icons/film";
import Map from "@lucide/svelte/icons/map";
import Network from "@lucide/svelte/icons/network";
import Pencil from "@lucide/svelte/icons/pencil";
import Save from "@lucide/svelte/icons/save";
import Table from "@lucide/svelte/icons/table";
import Timer from "@lucide/svelte/icons/timer";
import Trophy from "@lucide/svelte/icons/trophy";

import type { DataFile, DataKind } from "$generated/engine";
import { link } from "$src/shell/address.svelte";

interface Look {
  icon: LucideIcon;
  /** The page whose colour it takes. */
  page: string;
  linkTo?: (file: DataFile) => string;
}

export const LOOKS: Record<DataKind, Look> = {
  save: { icon: Save, page: "pacman", linkTo: ({ name }) => link("pacman", { load: name }) },
  replay: { icon: Film, page: "pacman", linkTo: ({ name }) => link("pacman", { replay: name }) },
  level: { icon: Map, page: "editor", linkTo: ({ name }) => link("editor", { name }) },
  draft: { icon: Pencil, page: "editor" },
  scores: { icon: Trophy, page: "pacman" },
  slideRecords: { icon: Timer, page: "slide" },
  tree: { icon: Network, page: "animals" },
  table: { icon: Table, page: "animals" },
  bot: { icon: Bot, page: "bots" },
  other: { icon: File, page: "data" },
};

export function titleOf({ name, playedAt }: DataFile): string {
  if (!playedAt) return name;
  return new Date(playedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

export function detailsOf(file: DataFile): string {
  const size = sizeInWords(file.bytes);
  if (file.isSpare) return `Not in use · ${size}`;
  return file.playedAt ? size : `${file.ago} · ${size}`;
}

export function sizeInWords(bytes: number): string {
  if (bytes < 1000) return `${bytes} bytes`;
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
