<!-- The high scores, with a table for each set of levels and each difficulty. -->
<script lang="ts">
  import type { PacmanScores } from "$generated/pacman";
  import Dialog from "$src/ui/Dialog.svelte";

  import ScoreTable from "./ScoreTable.svelte";
  import { leaveMenu } from "./visits";

  interface Props {
    title: string;
    tables: PacmanScores[];
    onclose: () => void;
  }

  const { title, tables, onclose }: Props = $props();
  let shown = $state(0);
</script>

<Dialog {title} {onclose}>
  {#if tables.length > 0}
    <!-- Two versions of a level have the same name, so a table is chosen by its place. -->
    <select aria-label="Levels and difficulty" bind:value={shown}>
      {#each tables as { name }, place (place)}<option value={place}>{name}</option>{/each}
    </select>
  {/if}
  <ScoreTable scores={tables[shown]?.lines ?? []} onwatch={(replay) => leaveMenu({ replay })} />
</Dialog>
