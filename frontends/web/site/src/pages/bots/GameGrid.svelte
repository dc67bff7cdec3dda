<!-- A button for each graded game, and a blank for each that is still to come. -->
<script lang="ts">
  import type { BotGame } from "$generated/engine";

  import { figure } from "./words";

  interface Props {
    games: BotGame[];
    count: number;
    onwatch: (seed: string) => void;
  }

  const { games, count, onwatch }: Props = $props();
</script>

<h2 class="label">Choose a seed to watch</h2>
<div role="group" aria-label="Games">
  {#each games as { seed, verdict, isSolved, score, bestScore, detail } (seed)}
    <button
      type="button"
      class={{ solved: isSolved }}
      aria-label="Seed {seed}: {verdict}, score {figure(score)}"
      title="{detail} The built-in best scores {figure(bestScore)}."
      onclick={() => onwatch(seed)}
    >
      <small>{seed}</small>
      <strong>{figure(score)}</strong>
      <small class="verdict">{verdict}</small>
    </button>
  {/each}
  {#each { length: count - games.length }, place (place)}<span></span>{/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-rows: 3.375rem;
    grid-template-columns: repeat(auto-fill, minmax(3.5rem, 1fr));
    gap: 0.25rem;
  }

  button,
  span {
    border-radius: 0.5rem;
    background: var(--well);
  }

  button {
    --tone: var(--bad);
    display: grid;
    align-content: center;
    padding: 0;
    border: 0;
    background: color-mix(in oklab, var(--tone) 11%, var(--card));
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    cursor: pointer;

    &:hover {
      box-shadow: inset 0 0 0 2px var(--tone);
    }

    > * {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  .solved {
    --tone: var(--good);
  }

  strong {
    font-size: 0.9375rem;
  }

  small {
    color: var(--muted);
    font-size: 0.6875rem;
  }

  .verdict {
    color: var(--tone);
    font-weight: 650;
  }
</style>
