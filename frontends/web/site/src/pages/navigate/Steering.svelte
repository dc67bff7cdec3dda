<!-- The arrows for steering by hand. They also show which ways the navigator senses to be open. -->
<script lang="ts">
  import Down from "@lucide/svelte/icons/arrow-down";
  import Right from "@lucide/svelte/icons/arrow-right";
  import Up from "@lucide/svelte/icons/arrow-up";

  import type { Direction } from "$generated/robots";
  import Button from "$src/ui/Button.svelte";

  const { openWays, onsteer }: { openWays?: Direction[]; onsteer: (way: Direction) => void } =
    $props();

  const ARROWS = [
    ["up", Up],
    ["down", Down],
    ["right", Right],
  ] as const;
</script>

<fieldset>
  <legend class="label">Steer by hand</legend>
  <div class="row">
    {#each ARROWS as [way, icon] (way)}
      {const isOpen = $derived(openWays?.includes(way) ?? true)}
      <Button
        label="Move {way}"
        {icon}
        isLarge
        class={isOpen ? "open" : "walled"}
        onclick={() => onsteer(way)}
      />
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.25rem;
  }

  .row :global(.open) {
    color: var(--accent);
  }

  .row :global(.walled svg) {
    opacity: 0.25;
  }
</style>
