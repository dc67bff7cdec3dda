<!-- How far from the goal each move left the board. It is also the replay's slider. -->
<script lang="ts">
  import type { SolveReplayView } from "$generated/slide";
  import { giveUpFocus } from "$src/ui/focus";

  const { view, onseek }: { view: SolveReplayView; onseek: (made: number) => void } = $props();

  const highest = $derived(Math.max(1, ...view.distances));

  /** The outline of a bar for each move that lost ground, or for each that did not. */
  function bars(lostGround: boolean): string {
    const outlines = view.distances.slice(1).map((distance, index) => {
      const isLoss = distance > (view.distances[index] ?? 0);
      return isLoss === lostGround ? `M${view.firstMove + index} 0h1v${-distance}h-1z` : "";
    });
    return outlines.join("");
  }
</script>

<div>
  <svg viewBox="0 {-highest} {view.moves} {highest}" preserveAspectRatio="none" aria-hidden="true">
    <path class="gains" d={bars(false)} />
    <path class="losses" d={bars(true)} />
    <path class="now" d="M{view.made} 0V{-highest}" />
  </svg>
  <input
    type="range"
    aria-label="Move"
    min="0"
    max={view.moves}
    value={view.made}
    oninput={({ currentTarget }) => onseek(currentTarget.valueAsNumber)}
    onpointerup={giveUpFocus}
  />
</div>

<style>
  div {
    position: relative;
    height: clamp(3.5rem, 14vh, 9rem);
    padding: 0.375rem 0.5rem 0;
    border-radius: var(--radius);
    background: var(--well);

    &:has(:focus-visible) {
      outline: 3px solid var(--accent);
    }
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .gains {
    fill: color-mix(in oklab, var(--muted) 45%, transparent);
  }

  .losses {
    fill: #e5394f;
  }

  .now {
    stroke: var(--ink);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
