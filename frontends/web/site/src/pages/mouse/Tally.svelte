<!-- A mouse's score, and the turns and distances that it comes from. -->
<script lang="ts">
  import type { MouseTally } from "$generated/robots";
  import Stats from "$src/ui/Stats.svelte";

  const { tally }: { tally: MouseTally } = $props();
</script>

<div class="card">
  <Stats
    stats={[
      { label: "Score", value: tally.score ?? "–", isGood: tally.score !== null },
      { label: "Crashes", value: tally.crashes },
    ]}
  />
  <table>
    <thead>
      <tr><td></td><th scope="col">Turns</th><th scope="col">Distance</th></tr>
    </thead>
    <tbody>
      {#each tally.rows as { name, turns, distance } (name)}
        <tr><th scope="row">{name}</th><td>{turns ?? "–"}</td><td>{distance ?? "–"}</td></tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    display: grid;
    grid-template-columns: min-content 1fr;
    align-items: center;
    gap: 0.75rem;
    padding-block: 0.5rem;
  }

  .card :global(dl) {
    flex-direction: column;
    min-width: 4.25rem;
  }

  table {
    font-size: 0.875rem;
  }

  th,
  td {
    padding: 0.125rem 0 0.125rem 0.25rem;
    border: 0;
    font-weight: 700;
    text-align: right;
    white-space: nowrap;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    padding-left: 0;
    color: var(--muted);
    font-weight: 550;
    text-align: left;
  }
</style>
