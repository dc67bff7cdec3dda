<!-- A row of figures, each with its label. -->
<script lang="ts">
  const { stats }: { stats: { label: string; value: string | number; isGood?: boolean }[] } =
    $props();
</script>

<dl>
  {#each stats as { label, value, isGood } (label)}
    <div>
      <dt class="label">{label}</dt>
      <dd class={{ good: isGood }}>{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1.125rem;
  }

  div {
    flex: 1 1 0;
    min-width: max-content;
    white-space: nowrap;
  }

  dd {
    font-size: var(--figure-size, 1.375rem);
    font-variant-numeric: tabular-nums;
    font-weight: 750;
    line-height: 1.15;
  }

  .good {
    color: var(--good);
  }
</style>
