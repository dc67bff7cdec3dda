<!-- Draws a sliding puzzle. It fills its parent, which should have the board's shape. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";

  import type { SlideScene } from "$generated/engine";

  interface Props {
    scene: SlideScene;
    /** The address of a picture of any shape, which is cropped to fit. */
    picture?: string;
    hasNumbers?: boolean;
    /** Something to lay over the tiles, exactly as large as they are together. */
    children?: Snippet;
  }

  const { scene, picture = "", hasNumbers = false, children }: Props = $props();
  const { width, height } = $derived(scene.size);

  // They stay in the order of their numbers, so that each keeps its element as it moves.
  const tiles = $derived(
    scene.tiles
      .map((number, cell) => {
        const [across, down] = (!prefersReducedMotion.current && scene.offsets[cell]) || [0, 0];
        return { number, x: (cell % width) + across, y: Math.floor(cell / width) + down };
      })
      .filter(({ number }) => number > 0)
      .sort((one, other) => one.number - other.number),
  );
</script>

<div class="frame" style="--columns: {width}; --rows: {height}; --picture: url('{picture}')">
  <div class="tray">
    <div aria-hidden="true">
      {#each tiles as { number, x, y } (number)}
        {const colour = $derived(scene.colours?.[number - 1])}
        <div
          class={["tile", { plain: colour }]}
          style:--colour={colour && `rgb(${colour.join(" ")})`}
          style:translate="{x * 100}% {y * 100}%"
          style:--column={(number - 1) % width}
          style:--row={Math.floor((number - 1) / width)}
        >
          {#if hasNumbers || colour}<span>{number}</span>{/if}
        </div>
      {/each}
    </div>
    <div class={["whole", { shown: scene.isWhole && !scene.colours }]}></div>
    {@render children?.()}
  </div>
</div>

<style>
  .frame {
    position: absolute;
    inset: 0;
    border-radius: 3.6cqmin;
    background: light-dark(#2c2440, #2e2743);
    box-shadow: var(--shadow-high);
    user-select: none;
  }

  .tray {
    --side: calc(100cqw / var(--columns));
    position: absolute;
    inset: 1.8cqmin;
    border-radius: 2cqmin;
    background: #120e1c;
    container-type: size;
  }

  .tile {
    --seam: max(0.5px, var(--side) * 0.012);
    position: absolute;
    width: calc(100% / var(--columns));
    height: calc(100% / var(--rows));
    overflow: clip;
    clip-path: inset(var(--seam) round calc(var(--side) * 0.075));

    /* The whole picture lies behind each tile, which shows its own part. */
    &::before {
      content: "";
      position: absolute;
      top: calc(var(--row) * -100%);
      left: calc(var(--column) * -100%);
      width: 100cqw;
      height: 100cqh;
      background: var(--picture) center / cover #4b416b;
    }

    &::after {
      content: "";
      position: absolute;
      inset: var(--seam);
      border-radius: calc(var(--side) * 0.075);
      box-shadow:
        inset 0 calc(var(--side) * 0.014) #ffffff4d,
        inset 0 calc(var(--side) * -0.022) #00000038;
    }
  }

  span {
    position: absolute;
    top: 7%;
    left: 7%;
    min-width: 1.5em;
    padding: 0 0.25em;
    border-radius: 0.4em;
    background: #120e1cc4;
    color: white;
    font-size: max(var(--side) * 0.18, min(var(--side) * 0.42, 0.8125rem));
    font-weight: 750;
    line-height: 1.5;
    text-align: center;
  }

  .plain {
    background: var(--colour);

    &::before {
      content: none;
    }

    span {
      inset: 0;
      display: grid;
      place-items: center;
      min-width: 0;
      padding: 0;
      background: none;
      color: #120e1c;
      font-size: calc(var(--side) * 0.47);
      font-variant-numeric: tabular-nums;
      letter-spacing: -0.03em;
    }
  }

  .whole {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--picture) center / cover;
    opacity: 0;
  }

  .shown {
    opacity: 1;
    transition: opacity 0.7s;
  }
</style>
