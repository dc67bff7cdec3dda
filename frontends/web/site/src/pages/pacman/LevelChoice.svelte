<!-- The built-in levels and the player's own, each kind under its heading. -->
<script lang="ts">
  import type { PacmanLevelChoice } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    levels: PacmanLevelChoice[];
    /** The chosen level's label. Without it, a game starts at the first built-in level. */
    chosen: string | undefined;
    warning: string | null;
    onchoose: (label: string) => void;
  }

  const { levels, chosen, warning, onchoose }: Props = $props();

  // The built-in levels are last in the list, and are shown first.
  const groups = $derived(
    [...new Set(levels.map(({ group }) => group))].reverse().map((name) => ({
      name,
      labels: levels.filter(({ group }) => group === name).map(({ label }) => label),
    })),
  );
  const marked = $derived(chosen ?? groups[0]?.labels[0]);
</script>

<div class="card stack">
  {#each groups as { name, labels } (name)}
    <fieldset>
      <legend class="label">{name}</legend>
      {#each labels as label (label)}
        <Button isOn={label === marked} onclick={() => onchoose(label)}><bdi>{label}</bdi></Button>
      {/each}
    </fieldset>
  {/each}
  {#if warning}<p role="status">Warning: {warning}</p>{/if}
</div>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.25rem, 1fr));
    gap: var(--gap);
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.375rem;
  }

  bdi {
    overflow: hidden;
    font-size: 0.9375rem;
    text-overflow: ellipsis;
  }

  p {
    color: var(--bad);
    font-size: 0.875rem;
  }
</style>
