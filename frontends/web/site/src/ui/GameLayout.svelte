<!--
  A board that is as large as the screen allows, with a panel of controls. The panel is beside the
  board on a wide screen, and under it on an upright one.
-->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** The board's width divided by its height. Without it, the board takes all the room. */
    ratio?: number;
    /** On an upright screen, how much of the panel must show without scrolling. */
    panelHeight?: string;
    /** Beside the board, the panel starts at the top, so its controls stay put as it grows. */
    isPanelAtTop?: boolean;
    board: Snippet;
    panel: Snippet;
  }

  const { ratio, panelHeight = "12rem", isPanelAtTop, board, panel }: Props = $props();
</script>

<div class={["layout", { shaped: ratio }]} style:--ratio={ratio} style:--panel-height={panelHeight}>
  <div class="board">{@render board()}</div>
  <div class={["panel stack", { top: isPanelAtTop }]}>{@render panel()}</div>
</div>

<style>
  .layout {
    --room-across: calc(100cqw - 2 * var(--margin));
    --room-down: max(10rem, 100svh - var(--bar) - var(--panel-height) - var(--margin));
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    gap: 0.75rem;
    padding: 0 var(--margin) var(--margin);
  }

  .board {
    position: relative;
    flex: none;
    width: var(--room-across);
    height: var(--room-down);
    container-type: size;
  }

  .shaped > .board {
    width: min(var(--room-across), var(--room-down) * var(--ratio));
    height: min(var(--room-down), var(--room-across) / var(--ratio));
  }

  .panel {
    width: min(100%, 40rem);

    > :global(*) {
      flex-shrink: 0;
    }
  }

  @media (aspect-ratio > 1.15) and (width >= 34rem) {
    .layout {
      --panel-width: clamp(17.5rem, 36vw, 22rem);
      --between: calc(1.5 * var(--margin));
      --room-across: calc(100cqw - 2 * var(--margin) - var(--between) - var(--panel-width));
      --room-down: calc(100dvh - var(--bar) - var(--margin));
      flex-direction: row;
      justify-content: center;
      gap: var(--between);
    }

    /* The padding leaves room for focus rings, which scrolling would cut off. */
    .panel {
      flex: none;
      width: calc(var(--panel-width) + 0.75rem);
      max-height: calc(var(--room-down) + 0.75rem);
      margin: -0.375rem;
      padding: 0.375rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }

    .top {
      align-self: start;
    }
  }
</style>
