<!-- The player's records for every size and shuffle. -->
<script lang="ts">
  import type { SlideRecordLine } from "$generated/slide";

  const { records }: { records: SlideRecordLine[] } = $props();
</script>

{#if records.length === 0}
  <p class="muted">Solve a puzzle without a hint, and your moves and time will be kept here.</p>
{:else}
  <table>
    <thead>
      <tr><th>Board</th><th>Games</th><th>Moves</th><th>Time</th><th>Avg. 5</th></tr>
    </thead>
    <tbody>
      {#each records as record, place (place)}
        <tr>
          <td><strong>{record.size}</strong> <small class="muted">{record.shuffle}</small></td>
          <td>{record.games}</td>
          <td>{record.bestMoves}</td>
          <td>{record.bestTime}</td>
          <td>{record.averageOfFive ?? "–"}</td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  th {
    white-space: nowrap;
  }

  @media (width < 26rem) {
    th,
    td {
      padding-inline: 0.1875rem;
    }

    td {
      font-size: 0.875rem;
    }

    small {
      display: block;
    }
  }
</style>
