<script lang="ts">
  import CloudFog from "@lucide/svelte/icons/cloud-fog";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Link from "@lucide/svelte/icons/link";
  import Restart from "@lucide/svelte/icons/rotate-ccw";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import { untrack } from "svelte";

  import { mazeChoices, type MazeWalkCommand, MazeWalker, type OpenedMaze } from "$generated/maze";
  import { Camera } from "$src/boards/camera.svelte";
  import Viewport from "$src/boards/Viewport.svelte";
  import MazeBoard from "$src/boards/MazeBoard.svelte";
  import { go } from "$src/shell/address.svelte";
  import { copy } from "$src/shell/clipboard.svelte";
  import Page from "$src/shell/Page.svelte";
  import { pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Confetti from "$src/ui/Confetti.svelte";
  import DropZone from "$src/ui/DropZone.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import SizeSelect from "$src/ui/SizeSelect.svelte";
  import Stats from "$src/ui/Stats.svelte";
  import Status from "$src/ui/Status.svelte";

  import MazeTabs from "./MazeTabs.svelte";
  import { openMaze } from "./opening";
  import { runMaze } from "./running.svelte";

  const { opened }: { opened?: OpenedMaze } = $props();

  const walk = untrack(() => runMaze(MazeWalker, opened));
  const view = $derived(walk.view);
  const camera = new Camera();
  const { sizes } = mazeChoices();

  $effect(() => {
    if (view.wantsToWatch) go("maze/watch");
  });

  function send(command: MazeWalkCommand): void {
    walk.act((game) => game.apply(command));
  }
</script>

<Page keys={() => walk.game.keys()} onkey={(key) => walk.act((game) => game.press(key))}>
  {#snippet bar()}<MazeTabs />{/snippet}

  {#snippet help()}
    <p>
      Drag a finger along the passages, and the walker follows it to the flag. Tap farther along a
      passage to run there, or tap your own line to go back.
    </p>
    <p>To look round a large maze, pinch with two fingers or turn the mouse's wheel.</p>
  {/snippet}

  <GameLayout panelHeight="10.75rem">
    {#snippet board()}
      <Viewport {camera} ontap={(tap) => send({ tap })} ondrag={(drag) => send({ drag })}>
        <MazeBoard scene={view.scene} {camera} followsWalker />
      </Viewport>
      {#if view.hasArrived}<Confetti />{/if}
    {/snippet}

    {#snippet panel()}
      <div class="stack controls">
        <Stats
          stats={[
            { label: "Steps", value: view.steps },
            { label: "Time", value: view.time },
            { label: "Hints", value: view.hints },
          ]}
        />
        <Status message={view.message} />
        <div class="row">
          <Button icon={Lightbulb} disabled={view.hasArrived} onclick={() => send("hint")}>
            Hint
          </Button>
          <Button icon={CloudFog} isOn={view.isFoggy} onclick={() => send("fog")}>Fog</Button>
          <Button label="Restart" icon={Restart} onclick={() => send("restart")} />
          <Button
            icon={Shuffle}
            look={view.hasArrived ? "primary" : "plain"}
            aria-label="New maze"
            onclick={() => send("newMaze")}
          >
            New
          </Button>
        </div>
      </div>

      <div class="card stack">
        <h2>{view.day ? `The maze of ${view.day}` : view.name}</h2>
        {#if view.cells}
          <SizeSelect
            choices={sizes}
            size={view.cells}
            onchange={(size) => send({ newMazeOf: size })}
          />
        {/if}
        <div class="row">
          <Button icon={FolderOpen} onclick={() => pickFile().then(openMaze)}>Open a file</Button>
          {#if view.cells}
            <Button icon={Link} onclick={() => copy(location.href, "Link")}>Copy link</Button>
          {/if}
        </div>
      </div>
    {/snippet}
  </GameLayout>

  <p class="unseen" role="status">{view.surroundings}</p>
</Page>

<DropZone prompt="Drop a maze to walk in it" onfile={openMaze} />

<style>
  .controls {
    gap: var(--gap);
    text-align: center;
  }

  h2 {
    font-size: 1.125rem;
    overflow-wrap: anywhere;
  }

  @media (aspect-ratio > 1.15) and (height >= 36rem) {
    .controls {
      --figure-size: 2rem;
      gap: 0.75rem;
    }
  }
</style>
