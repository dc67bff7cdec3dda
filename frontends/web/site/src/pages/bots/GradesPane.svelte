<!-- The bot's ranking among the built-in bots, and each of its games. -->
<script lang="ts">
  import Trophy from "@lucide/svelte/icons/trophy";

  import type { BotTask } from "$generated/engine";
  import Button from "$src/ui/Button.svelte";
  import Status from "$src/ui/Status.svelte";

  import type { Bench } from "./bench.svelte";
  import GameGrid from "./GameGrid.svelte";
  import LoadingBar from "./LoadingBar.svelte";
  import ProgressBar from "$src/ui/ProgressBar.svelte";
  import Ranking from "./Ranking.svelte";

  interface Props {
    bench: Bench;
    task: BotTask;
    /** The code in the editor. */
    code: string;
    onwatch: (seed: string) => void;
  }

  const { bench, task, code, onwatch }: Props = $props();
  const { count, games, reasonToStop } = $derived(bench.grades);
  const solved = $derived(games.filter(({ isSolved }) => isSolved).length);
  const firstLoss = $derived(games.find(({ isSolved }) => !isSolved));
</script>

{#if bench.gradedCode === null}
  <div class="empty stack">
    <Trophy size="3rem" strokeWidth={1.25} aria-hidden="true" />
    <h2>No grades yet</h2>
    <p class="muted">
      Grade plays the seeds {task.seeds.replace("..", " to ")}, and ranks your bot against the
      built-in ones.
    </p>
  </div>
{:else}
  <div class="stack">
    {#if bench.activity === "grading" && bench.loading}
      <LoadingBar loading={bench.loading} />
    {:else if bench.activity === "grading"}
      <ProgressBar
        label="Grading"
        fraction={games.length / count}
        figure="{games.length} of {count}"
      />
    {:else if games.length < count}
      <Status
        message={{ text: `Stopped after ${games.length} of ${count} games.`, tone: "notice" }}
        detail={reasonToStop ?? undefined}
      />
      <Button onclick={() => bench.resumeGrading()}>Play the rest</Button>
    {:else}
      <Status
        message={{
          text: `Solved ${solved} of ${count}.`,
          tone: solved === count ? "won" : "plain",
        }}
      />
    {/if}
    {#if code !== bench.gradedCode}
      <p class="muted">These grades are for the code as it was before you changed it.</p>
    {/if}

    {#if games.length > 0}<Ranking grades={bench.grades} />{/if}
    {#if firstLoss}
      <div class="loss">
        <p><strong>Seed {firstLoss.seed}: {firstLoss.verdict}.</strong> {firstLoss.detail}</p>
        <Button onclick={() => onwatch(firstLoss.seed)}>Watch it</Button>
      </div>
    {/if}
    <GameGrid {games} {count} {onwatch} />

    <p class="muted">
      To get the same grades on your own computer, download the bot, and run this in its folder:
    </p>
    <code>{task.command}</code>
  </div>
{/if}

<style>
  .empty {
    align-items: center;
    justify-content: center;
    max-width: 20rem;
    min-height: 100%;
    margin: auto;
    text-align: center;

    :global(svg) {
      color: var(--accent);
    }
  }

  .loss {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--gap);
    padding: 0.375rem 0.375rem 0.375rem 0.75rem;
    border-radius: var(--radius);
    background: color-mix(in oklab, var(--bad) 8%, var(--card));
    font-size: 0.9375rem;

    strong {
      color: var(--bad);
    }
  }

  .muted {
    font-size: 0.875rem;
  }

  code {
    padding: 0.625rem 0.75rem;
    border-radius: var(--radius);
    background: var(--well);
    user-select: all;
  }
</style>
