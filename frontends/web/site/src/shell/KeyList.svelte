<!-- A game's keys, from the same table that gives them their meaning. -->
<script lang="ts">
  import type { KeyHint } from "$generated/engine";

  const { hints }: { hints: KeyHint[] } = $props();
</script>

<h3 class="label">Keys</h3>
<dl>
  {#each hints as { keys, description }, place (place)}
    <dt>
      {#each keys.split(" ").filter(Boolean) as key, place (place)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{description}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0.375rem 0.75rem;
    font-size: 0.9375rem;
  }

  dt {
    display: flex;
    justify-content: flex-end;
    gap: 0.25rem;
  }

  kbd {
    min-width: 1.625rem;
    padding: 0 0.375rem;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 0.375rem;
    background: var(--paper);
    font: inherit;
    font-weight: 600;
    text-align: center;
  }
</style>
