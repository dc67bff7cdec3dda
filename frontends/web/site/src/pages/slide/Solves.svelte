<!-- The player's solves of one puzzle: the averages, a chart, and a list with a replay of each. -->
<script lang="ts">
  import Back from "@lucide/svelte/icons/arrow-left";
  import Download from "@lucide/svelte/icons/download";
  import Film from "@lucide/svelte/icons/film";

  import { Solves } from "$generated/slide";
  import { Running } from "$src/engine/running.svelte";
  import { address, showOptions } from "$src/shell/address.svelte";
  import Page from "$src/shell/Page.svelte";
  import { download } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Select from "$src/ui/Select.svelte";

  import { goBack, open } from "./back";
  import TimesChart from "./TimesChart.svelte";

  const ROWS_AT_A_TIME = 100;

  const list = new Running(new Solves(address().options));
  const { puzzles, figures, solves } = $derived(list.view);
  const chosen = $derived(puzzles.find((puzzle) => puzzle.isChosen));

  let rows = $state(ROWS_AT_A_TIME);

  function choose(name: string): void {
    const options = puzzles.find((puzzle) => puzzle.name === name)?.options ?? {};
    list.replace(new Solves(options));
    showOptions(options);
  }

  function replay(index: number): void {
    const destination = list.act((game) => game.replay(index));
    if (destination) open(destination);
  }
</script>

<Page>
  {#snippet bar()}
    <Button icon={Back} look="bare" onclick={goBack}>Back</Button>
  {/snippet}

  <div class="solves stack">
    <h2>Your records</h2>
    {#if chosen}
      <div class="row">
        <Select
          label="Puzzle"
          choices={puzzles.map(({ name }) => name)}
          value={chosen.name}
          onchange={choose}
        />
        <Button icon={Download} onclick={() => download("slide-solves.csv", list.game.csv())}>
          Export CSV
        </Button>
      </div>

      <div class="card">
        <table aria-label="Averages">
          <thead><tr><th>Games: {chosen.games}</th><th>Latest</th><th>Best</th></tr></thead>
          <tbody>
            {#each figures as { label, latest, best } (label)}
              <tr><td>{label}</td><td>{latest}</td><td><strong>{best}</strong></td></tr>
            {/each}
            <tr>
              <td>Moves</td>
              <td>{solves.at(-1)?.moves ?? "–"}</td>
              <td><strong>{chosen.bestMoves}</strong></td>
            </tr>
          </tbody>
        </table>
      </div>

      <TimesChart {solves} />

      <table aria-label="Solves" class="list">
        <thead>
          <tr><th>Game</th><th>Time</th><th>Moves</th><th>Moves/s</th><th>Replay</th></tr>
        </thead>
        <tbody>
          {#each solves.slice(-rows).toReversed() as solve, back (solve.number)}
            <tr>
              <td>{solve.number} <small class="muted">{solve.date}</small></td>
              <td><strong>{solve.time}</strong></td>
              <td>{solve.moves ?? "–"}</td>
              <td>{solve.pace}</td>
              <td>
                <Button
                  label="Replay game {solve.number}"
                  icon={Film}
                  look="bare"
                  disabled={!solve.date}
                  onclick={() => replay(solves.length - 1 - back)}
                />
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if rows < solves.length}
        <Button onclick={() => (rows += ROWS_AT_A_TIME)}>Show earlier solves</Button>
      {/if}
    {:else}
      <p class="muted">Solve a puzzle without a hint, and your moves and time will be kept here.</p>
    {/if}
  </div>
</Page>

<style>
  .solves {
    width: min(44rem, 100%);
    margin-inline: auto;
    padding: 0.5rem var(--margin) var(--margin);
  }

  .row {
    align-items: end;
  }

  .card td,
  .card th {
    padding-block: 0.25rem;
  }

  .list td {
    padding-block: 0;
  }

  small {
    margin-left: 0.5rem;
    white-space: nowrap;
  }

  @media (width < 30rem) {
    small {
      display: block;
      margin: 0;
      font-size: 0.6875rem;
    }

    .list :is(th, td) {
      padding-inline: 0.1875rem;
    }
  }
</style>
