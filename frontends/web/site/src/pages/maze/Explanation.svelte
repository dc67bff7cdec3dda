<!-- How the algorithm that is at work goes about it, and what its colours mean. -->
<script lang="ts">
  import type { MazeMark, MazeWatchView } from "$generated/maze";
  import { DARK, HEAT, LIGHT, SETS } from "$src/boards/maze/palette";
  import { COLOURS } from "$src/boards/maze/tiles";
  import { isDark } from "$src/shell/theme.svelte";
  import Legend from "$src/ui/Legend.svelte";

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
  <Legend keys={[...keys, ["Now", palette.walker]]} />
</div>

<style>
  div {
    min-height: 4.125rem;
    font-size: 0.875rem;
    line-height: 1.3;
  }

  p {
    margin-bottom: 0.25rem;
  }
</style>
