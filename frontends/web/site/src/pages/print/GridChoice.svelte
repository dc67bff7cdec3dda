<!-- The patterns of the cells. Any number can be on, but at least one. -->
<script lang="ts">
  import Button from "$src/ui/Button.svelte";
  import { capitalised } from "$src/ui/words";

  interface Props {
    choices: string[];
    chosen: string[];
    onchange: (chosen: string[]) => void;
  }

  const { choices, chosen, onchange }: Props = $props();

  const ICONS: Record<string, string> = {
    square: "M8 3h13v18m-5 0H3V3M8 8v8h8M12 3v9h4M16 8h5",
    hex: "M7 3.5 2 12l5 8.5h10l5-8.5-5-8.5M7 3.5h4M10 8.5 8 12l2 3.5h4l2-3.5h6",
    triangle: "M12 2.5 1.5 20.5h15m6 0L12 2.5M6.8 11.5 12 20.5M12 11.5l2.6 4.5",
    round: "M14.5 2.3a10 10 0 1 1-5 0M9.5 16.3a5 5 0 1 1 5 0M12 12v.01M17 12h5",
    weave: "M8.5 2v20M15.5 2v20M2 8.5h6.5M15.5 8.5H22M2 15.5h6.5M15.5 15.5H22",
  };

  function toggle(grid: string): void {
    const others = chosen.filter((other) => other !== grid);
    if (others.length > 0) onchange(chosen.includes(grid) ? others : [...others, grid]);
  }
</script>

<div class="wide" role="group" aria-label="Patterns">
  {#each choices as grid (grid)}
    <Button isOn={chosen.includes(grid)} onclick={() => toggle(grid)}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[grid]} /></svg>
      {capitalised(grid)}
    </Button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.125rem, 1fr));
    gap: 0.25rem;

    > :global(button.button.plain) {
      flex-direction: column;
      gap: 0.25rem;
      padding: 0.5rem 0 0.375rem;
      font-size: 0.8125rem;
    }
  }

  svg {
    width: 1.75rem;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.75;
  }
</style>
