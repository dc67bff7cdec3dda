// Starts a walk or a watch, or goes on with the one that was left here.

import type { OpenedMaze, Options } from "$generated/maze";
import { type Game, Running } from "$src/engine/running.svelte";
import { address, showOptions } from "$src/shell/address.svelte";
import { remember, resume } from "$src/storage/session";

const FINGERTIP_PIXELS = 30;

interface MazeGame extends Game {
  view(): { options: Options };
  bookmark(): string;
  returnTo(bookmark: string): void;
}

type Maker<G> = new (
  options: Options,
  opened: OpenedMaze | undefined,
  across: number,
  down: number,
) => G;

/** About how many fingertips fit across and down the board, once the bar and panel have their room. */
function room(): [number, number] {
  const isWide = innerWidth / innerHeight > 1.15;
  const [across, down] = isWide
    ? [innerWidth - 350, innerHeight - 70]
    : [innerWidth - 30, innerHeight - 240];
  const fingertips = (pixels: number): number => Math.max(0, Math.floor(pixels / FINGERTIP_PIXELS));
  return [fingertips(across), fingertips(down)];
}

export function runMaze<G extends MazeGame>(Game: Maker<G>, opened?: OpenedMaze): Running<G> {
  function restore(snapshot: string): G {
    const kept: { options: Options; opened?: OpenedMaze; bookmark: string } = JSON.parse(snapshot);
    const game = new Game(kept.options, kept.opened, ...room());
    game.returnTo(kept.bookmark);
    opened = kept.opened;
    return game;
  }

  const running = new Running(
    resume(restore, () => new Game(address().options, opened, ...room())),
  );
  $effect(() => showOptions(running.view.options));

  remember(
    () => {
      const { options } = running.view;
      const bookmark = running.game.bookmark();
      return JSON.stringify({ options, bookmark, opened: "file" in options ? opened : undefined });
    },
    () => running.view.options.day,
  );
  return running;
}
