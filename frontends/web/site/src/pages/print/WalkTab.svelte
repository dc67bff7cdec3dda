<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Restart from "@lucide/svelte/icons/rotate-ccw";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onDestroy } from "svelte";

  import type { Flow, KeyPress, Message } from "$generated/engine";
  import type { PrintBoard, PrintMove, PrintTrail } from "$generated/print";
  import { Printer } from "$src/engine/printer";
  import { address, link, showOptions } from "$src/shell/address.svelte";
  import { sentence } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import Problem from "$src/shell/Problem.svelte";
  import { remember, resume } from "$src/storage/session";
  import Button from "$src/ui/Button.svelte";
  import Confetti from "$src/ui/Confetti.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Stats from "$src/ui/Stats.svelte";
  import Status from "$src/ui/Status.svelte";

  import { KEY_HINTS, moveOfKey } from "./keys";
  import { bookletOf } from "./options";
  import Pager from "./Pager.svelte";
  import WalkBoard from "./WalkBoard.svelte";

  const options = bookletOf(address().options);
  const printer = new Printer();
  onDestroy(() => printer.end());

  let walk = $state.raw<{ board: PrintBoard; trail: PrintTrail }>();
  let problem = $state("");

  const message = $derived<Message>(
    walk?.trail.isSolved
      ? { text: "Solved!", tone: "won" }
      : { text: "Drag along the passages.", tone: "quiet" },
  );

  function fail(error: unknown): void {
    problem = sentence(error);
  }

  async function open(number: number, cells: number[] = []): Promise<void> {
    await printer.open(options);
    const board = await printer.call("walk", number);
    walk = { board, trail: await printer.call("move", { restore: cells }) };
    showOptions({ ...options, maze: String(board.number) });
  }

  async function onmove(move: PrintMove): Promise<void> {
    const board = walk?.board;
    const trail = await printer.call("move", move).catch(fail);
    if (board && trail && walk?.board === board) walk = { board, trail };
  }

  function onkey(key: KeyPress): Flow {
    const move = walk && moveOfKey(key);
    if (move) onmove(move);
    return move ? "stay" : "ignored";
  }

  open(
    Number(address().options.maze) || 1,
    resume(JSON.parse, () => []),
  ).catch(fail);
  remember(() => walk && JSON.stringify(walk.trail.cells));
</script>

{#if problem}
  <Problem title="This link cannot be opened" text={problem} remedy="start" />
{:else}
  <Page {onkey} keys={() => KEY_HINTS}>
    {#snippet help()}
      <p>
        Drag from the dot along the passages, to the other arrow or to the centre. To go back, drag
        backwards or touch your own line. Use two fingers or the mouse's wheel to zoom.
      </p>
    {/snippet}

    {#if walk}
      {const { board: maze, trail } = $derived(walk)}
      <GameLayout panelHeight="10.5rem">
        {#snippet board()}
          <WalkBoard board={maze} {trail} {onmove} />
          {#if trail.isSolved}<Confetti />{/if}
        {/snippet}

        {#snippet panel()}
          <Status {message} />
          <Pager
            noun="Maze"
            number={maze.number}
            count={maze.mazeCount}
            onstep={(by) => open(maze.number + by).catch(fail)}
          />
          <div class="row">
            <Button icon={Undo} disabled={trail.isSolved} onclick={() => onmove("back")}>
              Back
            </Button>
            <Button icon={Restart} onclick={() => onmove({ restore: [] })}>Start again</Button>
          </div>
          <div class="card">
            <Stats
              stats={[
                { label: "Difficulty", value: maze.level },
                { label: "Cells walked", value: trail.cells.length },
              ]}
            />
          </div>
          <Button icon={BookOpen} href={link("print", options)}>Back to the booklet</Button>
        {/snippet}
      </GameLayout>
    {:else}
      <p class="muted" role="status">Loading…</p>
    {/if}
  </Page>
{/if}

<style>
  p[role="status"] {
    margin: auto;
  }
</style>
