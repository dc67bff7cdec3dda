<!-- The table that `parlour judge` prints. -->
<script lang="ts">
  import type { BotGrades } from "$generated/engine";

  const { grades }: { grades: BotGrades } = $props();
</script>

<table aria-label="Ranking" aria-busy={!grades.haveRivalsCaughtUp}>
  <thead>
    <tr>
      <th>Rank</th><th>Bot</th><th class="number">Solved</th><th class="number">Mean score</th>
    </tr>
  </thead>
  <tbody>
    {#each grades.ranking as row (row.name)}
      <tr class={{ own: row.isOwn }}>
        <td>{grades.haveRivalsCaughtUp ? row.rank : "…"}</td>
        <td>{row.name} <small>{row.otherVerdicts}</small></td>
        <td class="number">{row.solved}</td>
        <td class="number">{row.meanScore}</td>
      </tr>
    {/each}
  </tbody>
  <caption>
    {grades.highScoreWins
      ? "A higher score is better, and every game counts."
      : "A lower score is better, and only solved games count."}
  </caption>
</table>

<style>
  .number {
    text-align: right;
  }

  th {
    white-space: nowrap;
  }

  th:first-child {
    width: 3.25rem;
  }

  small {
    display: inline-block;
    color: var(--muted);
    font-weight: 400;
  }

  .own {
    background: var(--accent-soft);
    font-weight: 750;
  }

  caption {
    padding: 0.25rem 0.375rem 0;
    color: var(--muted);
    font-size: 0.8125rem;
    text-align: left;
    caption-side: bottom;
  }
</style>
