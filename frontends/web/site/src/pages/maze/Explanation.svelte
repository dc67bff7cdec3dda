<!-- How the algorithm that is at work goes about it, and what its colours mean. -->
<script lang="ts">
  import type { MazeMark, MazeWatchView } from "$generated/maze";
  import { DARK, HEAT, LIGHT, SETS } from "$src/boards/maze/palette";
  import { COLOURS } from "$src/boards/maze/tiles";
  import { isDark } from "$src/shell/theme.svelte";

  const { view }: { view: MazeWatchView } = $props();
  const palette = $derived(isDark() ? DARK : LIGHT);

  function stripes(colours: string[]): string {
    return `linear-gradient(to right, ${colours.join(", ")})`;
  }

  const keys = $derived(
    view.showsHeat
      ? [["Near the start to far from it", stripes(HEAT)]]
      : view.legend.map(([mark, words]) => [
          words,
          mark in COLOURS ? palette[COLOURS[mark as MazeMark]] : stripes(SETS),
        ]),
  );
</script>

<div>
  <p>{view.explanation}</p>
  <ul aria-label="Legend">
    {#each [...keys, ["Now", palette.walker]] as [words, colour] (words)}
      <li><i style:background={colour}></i>{words}</li>
    {/each}
  </ul>
</div>

<style>
  div {
    min-height: 4.125rem;
    font-size: 0.875rem;
    line-height: 1.3;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
    margin: 0.25rem 0 0;
    padding: 0;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  i {
    width: 1rem;
    height: 0.75rem;
    border-radius: 0.25rem;
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
