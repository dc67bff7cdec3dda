<script lang="ts">
  import Flame from "@lucide/svelte/icons/flame";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import Skip from "@lucide/svelte/icons/skip-forward";
  import StepBack from "@lucide/svelte/icons/step-back";
  import { untrack } from "svelte";

  import {
    mazeChoices,
    type MazeWatchCommand,
    MazeWatcher,
    type OpenedMaze,
  } from "$generated/maze";
  import { Camera } from "$src/boards/camera.svelte";
  import Viewport from "$src/boards/Viewport.svelte";
  import MazeBoard from "$src/boards/MazeBoard.svelte";
  import Page from "$src/shell/Page.svelte";
  import { pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import DropZone from "$src/ui/DropZone.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Playback from "$src/ui/Playback.svelte";
  import Select from "$src/ui/Select.svelte";
  import SizeSelect from "$src/ui/SizeSelect.svelte";
  import Status from "$src/ui/Status.svelte";

  import Explanation from "./Explanation.svelte";
  import MazeTabs from "./MazeTabs.svelte";
  import { openMaze } from "./opening";
  import Race from "./Race.svelte";
  import { runMaze } from "./running.svelte";
  import { solverName } from "./solverName";

  const { opened }: { opened?: OpenedMaze } = $props();

  const watch = untrack(() => runMaze(MazeWatcher, opened));
  const view = $derived(watch.view);
  const camera = new Camera();
  const choices = mazeChoices();

  // The options say which maze this is, and the heat map changes only when they do.
  const heatedMaze = $derived(view.showsHeat && JSON.stringify(view.options));
  const heat = $derived(heatedMaze ? watch.game.heat() : null);

  const progress = $derived(
    `Step ${view.position.toLocaleString("en")} of ${view.length.toLocaleString("en")}`,
  );

  function send(command: MazeWatchCommand): void {
    watch.act((game) => game.apply(command));
  }
</script>

<Page keys={() => watch.game.keys()} onkey={(key) => watch.act((game) => game.press(key))}>
  {#snippet bar()}<MazeTabs />{/snippet}

  {#snippet help()}
    <p>
      A maze is made, and then solved, one step at a time. A solver's frontier is the tiles that it
      has seen but not yet visited. Choose other solvers under Race to see them side by side.
    </p>
    <p>
      Braid opens a share of the dead ends, which makes loops. Heat colours each tile by its
      distance from the start.
    </p>
  {/snippet}

  <GameLayout panelHeight="16.5rem">
    {#snippet board()}
      {#if view.lanes.length > 0}
        <Race lanes={view.lanes} {heat} />
      {:else}
        <Viewport {camera}><MazeBoard scene={view.scene} {camera} {heat} /></Viewport>
      {/if}
    {/snippet}

    {#snippet panel()}
      <div class="controls">
        <Explanation {view} />
        <Status
          message={view.message}
          detail={view.explored ? `Explored ${view.explored}` : undefined}
        />
        <div class="seek">
          <input
            type="range"
            aria-label="Progress"
            aria-valuetext={progress}
            max={view.length}
            value={view.position}
            oninput={({ currentTarget }) => send({ seek: currentTarget.valueAsNumber })}
            onpointerup={({ currentTarget }) => currentTarget.blur()}
          />
          <span class="muted">{progress}</span>
        </div>
        <Playback
          status={{ ...view, speeds: choices.speeds, step: "step" }}
          send={(command) => send(command === "step" ? { step: 1 } : command)}
        />
        <div class="row">
          <Button label="Step back" icon={StepBack} onclick={() => send({ step: -1 })} />
          <Button icon={Skip} disabled={view.isOver} onclick={() => send("skip")}>Skip</Button>
          <Button icon={Flame} isOn={view.showsHeat} onclick={() => send("heat")}>Heat</Button>
          <Button icon={Shuffle} aria-label="New maze" onclick={() => send("newMaze")}>New</Button>
        </div>
      </div>

      <div class="card stack">
        <h2>{view.name}</h2>
        <div class="pairs">
          {#if view.making}
            {const { algorithm, braid, cells } = $derived(view.making)}
            <Select
              label="Algorithm"
              choices={choices.algorithms}
              value={algorithm}
              onchange={(algorithm) => send({ algorithm })}
            />
            <SizeSelect choices={choices.sizes} size={cells} onchange={(size) => send({ size })} />
            <Select
              label="Braid"
              choices={[...new Set([...choices.braids, braid])].sort()}
              value={braid}
              nameOf={(share) => `${Math.round(share * 100)}%`}
              onchange={(braid) => send({ braid })}
            />
          {/if}
          <Select
            label="Solver"
            choices={choices.solvers}
            value={view.solver}
            nameOf={solverName}
            onchange={(solver) => send({ solver })}
          />
        </div>
        <div role="group" aria-label="Race against">
          <p class="label">Race against</p>
          <div class="row">
            {#each choices.solvers.filter((name) => name !== view.solver) as rival (rival)}
              <Button isOn={view.rivals.includes(rival)} onclick={() => send({ rival })}>
                {solverName(rival)}
              </Button>
            {/each}
          </div>
        </div>
        <Button icon={FolderOpen} onclick={() => pickFile().then(openMaze)}>Open a file</Button>
      </div>
    {/snippet}
  </GameLayout>
</Page>

<DropZone prompt="Drop a maze to watch it being solved" onfile={openMaze} />

<style>
  .controls {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
  }

  .seek {
    display: flex;
    align-items: center;
    gap: var(--gap);

    input {
      flex: 1;
      cursor: pointer;
    }

    span {
      min-width: 9.5em;
      font-size: 0.8125rem;
      font-variant-numeric: tabular-nums;
      font-weight: 650;
      text-align: right;
    }
  }

  p.label {
    margin-bottom: 0.25rem;
  }

  h2 {
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }

  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 40%), 1fr));
    gap: 0.75rem var(--gap);
  }
</style>
