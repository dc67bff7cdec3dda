<!-- Lays out a game: the maze as large as it can be, the panel, and a pad if there is room left. -->
<script lang="ts">
  import LogOut from "@lucide/svelte/icons/log-out";
  import Pause from "@lucide/svelte/icons/pause";
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import type { Direction, PacmanShape, PacmanTable } from "$generated/pacman";
  import { gainsFromTurning, needsCamera, roomLeft } from "$src/boards/pacman/camera";
  import { NIGHT } from "$src/boards/pacman/palette";
  import PacmanBoard from "$src/boards/PacmanBoard.svelte";
  import Button from "$src/ui/Button.svelte";

  import { swipes } from "./input/swipe";
  import Pad from "./Pad.svelte";
  import Panel from "./Panel.svelte";
  import { turning } from "./turning";

  interface Props {
    table: PacmanTable | null;
    shape: PacmanShape | undefined;
    isPlaying: boolean;
    isReplay: boolean;
    /** Tells the parent whether the level would be larger on its side. */
    canTurn: boolean;
    /** The buttons of the page's bar, which a low screen has no room to show. */
    switches: Snippet;
    /** What goes under the maze, or over it. */
    children: Snippet;
    onsteer: (way: Direction) => void;
    onpause: () => void;
    onquit: () => void;
    onturn: (isTurned: boolean) => void;
  }

  let {
    table,
    shape,
    isPlaying,
    isReplay,
    canTurn = $bindable(),
    switches,
    children,
    onsteer,
    onpause,
    onquit,
    onturn,
  }: Props = $props();

  /** In CSS pixels. In the smallest pad, each arrow is just large enough for a finger. */
  const [MIN_PAD, MAX_PAD] = [144, 216];
  const PANEL_HEIGHT = 56;

  const touchScreen = new MediaQuery("pointer: coarse");
  let width = $state(0);
  let height = $state(0);
  let fullHeight = $state(0);
  let hasMoved = $state(false);

  // This ignores the strips that come and go, so that the maze never turns in the middle of a game.
  const usualRoom = $derived({ width, height: fullHeight - PANEL_HEIGHT });
  const gains = $derived(shape !== undefined && gainsFromTurning(shape, usualRoom));
  const isTurned = $derived(gains && turning.value === "on");
  const spare = $derived(shape && roomLeft(shape, { width, height }, isTurned));
  const padSize = $derived(Math.min(MAX_PAD, Math.max(spare?.width ?? 0, spare?.height ?? 0)));
  const hasPad = $derived(touchScreen.current && !isReplay && padSize >= MIN_PAD);
  const isWaiting = $derived(isPlaying && !hasMoved && table?.panel.score === "0");
  // A level that scrolls can use all the width there is.
  const ratio = $derived(
    shape && !needsCamera(shape, { width: Infinity, height: fullHeight })
      ? Math.max(1, shape.width / shape.height)
      : 100,
  );

  $effect(() => {
    const sprite = table?.scene.pacman.sprite;
    if (sprite?.kind === "pacman" && sprite.isChewing) hasMoved = true;
  });

  $effect(() => {
    canTurn = gains;
    onturn(isTurned);
  });
</script>

<div
  class={["cabinet", "night", { playing: isPlaying, touch: touchScreen.current }]}
  style:background={NIGHT}
  style:--ratio={ratio}
  {@attach swipes((way) => onsteer(way))}
>
  <div class="layout" bind:clientHeight={fullHeight}>
    {#if table}
      <Panel panel={table.panel} showsGhosts={table.showsTargets}>
        <span class="switches">{@render switches()}</span>
        {#if isReplay}
          <Button label="Leave the replay" icon={LogOut} onclick={onquit} />
        {:else}
          <Button label="Pause" icon={Pause} disabled={!isPlaying} onclick={onpause} />
        {/if}
      </Panel>
    {/if}

    <div class="middle">
      <div
        class={["arena", { beside: spare && spare.width > spare.height }]}
        bind:clientWidth={width}
        bind:clientHeight={height}
      >
        <div class="maze">
          {#if table && shape}<PacmanBoard {shape} scene={table.scene} {isTurned} />{/if}
          {#if isWaiting && table?.panel.credit}
            <p class="hint credit"><bdi>{table.panel.levelTitle} {table.panel.credit}</bdi></p>
          {/if}
          {#if isWaiting && !hasPad}
            <p class="hint">
              {touchScreen.current ? "Swipe anywhere to steer" : "Steer with the arrow keys"}
            </p>
          {/if}
        </div>
        {#if hasPad}<Pad size={padSize} {onsteer} />{/if}
      </div>
      {@render children()}
    </div>
  </div>
</div>

<style>
  /* The maze glows, so everything round it is dark in both themes. */
  .cabinet {
    position: relative;
    flex: 1;
    min-height: 14rem;
    color: var(--ink);
    accent-color: var(--accent);
    --accent: var(--gold);
  }

  .playing {
    touch-action: none;
    user-select: none;
  }

  .layout {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    padding: 0.125rem 0.125rem max(0.125rem, env(safe-area-inset-bottom));
    container-type: size;
  }

  .middle,
  .arena {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .beside {
    flex-direction: row;
  }

  .maze {
    position: relative;
    flex: 1;
  }

  .hint {
    position: absolute;
    bottom: 0.25rem;
    left: 50%;
    padding: 0.25rem 1rem;
    border: 1px solid var(--line);
    border-radius: 2rem;
    background: var(--card);
    font-weight: 650;
    white-space: nowrap;
    translate: -50%;
  }

  .credit {
    top: 0.25rem;
    bottom: auto;
    max-width: 90%;
    overflow: hidden;
    font-size: 0.8125rem;
    text-overflow: ellipsis;
  }

  .switches {
    display: none;
  }

  @media (aspect-ratio > 1.15) {
    .layout {
      flex-direction: row;
      column-gap: var(--margin);
    }

    /* Without a pad to make room for, the panel stays next to the maze. */
    .cabinet:not(.touch) .middle {
      max-width: calc(100cqh * var(--ratio));
    }
  }

  @media (width >= 48rem) and (height >= 32rem) {
    .cabinet {
      margin: 0 var(--margin) var(--margin);
      border-radius: var(--radius-large);
      box-shadow: var(--shadow-high);
    }

    .layout {
      padding: 0.75rem;
    }
  }

  /* On a phone that lies on its side, the game takes the bar's room too. */
  @media (aspect-ratio > 1.15) and (height < 32rem) {
    .cabinet {
      position: fixed;
      inset: 0;
      min-height: 0;
    }

    .layout {
      inset: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
      column-gap: 0;
    }

    .switches {
      display: contents;
    }
  }
</style>
