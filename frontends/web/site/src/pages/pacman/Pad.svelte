<!-- Four arrows for a thumb, which can slide from one to the next. -->
<script lang="ts">
  import ChevronUp from "@lucide/svelte/icons/chevron-up";

  import type { Direction } from "$generated/pacman";
  import { directionOf } from "$src/ui/touch";
  import { capitalised } from "$src/ui/words";

  import { DIRECTIONS } from "./input/keys";

  const { size, onsteer }: { size: number; onsteer: (way: Direction) => void } = $props();

  /** Within this share of the pad's width from its middle, a thumb points nowhere. */
  const MIDDLE = 0.08;

  let held = $state<Direction>();

  function point(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const across = (event.clientX - left) / width - 0.5;
    const down = (event.clientY - top) / height - 0.5;
    if (event.buttons === 0 || Math.hypot(across, down) < MIDDLE) return;

    const way = directionOf(across, down);
    if (way !== held) onsteer(way);
    held = way;
  }
</script>

<div
  role="group"
  aria-label="Steering"
  data-pad
  style:--size="{size}px"
  onpointerdown={point}
  onpointermove={point}
  onpointerup={() => (held = undefined)}
  onpointercancel={() => (held = undefined)}
>
  {#each DIRECTIONS as way (way)}
    <!-- A click that no pointer made comes from a keyboard or a screen reader. -->
    <button
      type="button"
      class={[way, { held: way === held }]}
      aria-label={capitalised(way)}
      onclick={({ detail }) => detail === 0 && onsteer(way)}
    >
      <ChevronUp size="60%" strokeWidth={3} aria-hidden="true" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template: ". up ." 1fr "left . right" 1fr ". down ." 1fr / 1fr 1fr 1fr;
    align-self: center;
    width: var(--size);
    height: var(--size);
    border: 0.375rem solid transparent;
    border-radius: 50%;
    background: radial-gradient(closest-side, #14122b 30%, #221f45) padding-box;
    touch-action: none;
  }

  button {
    display: grid;
    place-items: center;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
    color: var(--muted);
    touch-action: none;
  }

  .held {
    background: var(--gold);
    color: var(--on-accent);
  }

  .up {
    grid-area: up;
  }

  .right {
    grid-area: right;
    rotate: 90deg;
  }

  .down {
    grid-area: down;
    rotate: 180deg;
  }

  .left {
    grid-area: left;
    rotate: 270deg;
  }
</style>
