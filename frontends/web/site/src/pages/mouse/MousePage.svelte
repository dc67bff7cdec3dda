<script lang="ts">
  import Open from "@lucide/svelte/icons/folder-open";
  import Power from "@lucide/svelte/icons/power";
  import Type from "@lucide/svelte/icons/type";
  import X from "@lucide/svelte/icons/x";

  import {
    type Flow,
    type KeyPress,
    Micromouse,
    type OpenedMaze,
    type Options,
    type WatchCommand,
  } from "$generated/robots";
  import { FINISH, FLOOR, MARKED_WALL, UNSEEN_WALL } from "$src/boards/mouse/arena";
  import MouseBoard from "$src/boards/MouseBoard.svelte";
  import { Running } from "$src/engine/running.svelte";
  import { Solver } from "$src/engine/solver";
  import { address, showOptions } from "$src/shell/address.svelte";
  import { report } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { remember, resume } from "$src/storage/session";
  import { Setting } from "$src/storage/setting.svelte";
  import { pickFile } from "$src/storage/transfer";
  import BotChoice from "$src/ui/BotChoice.svelte";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import DropZone from "$src/ui/DropZone.svelte";
  import FollowButton from "$src/ui/FollowButton.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Legend from "$src/ui/Legend.svelte";
  import Playback from "$src/ui/Playback.svelte";
  import SeedField from "$src/ui/SeedField.svelte";
  import SizeSelect from "$src/ui/SizeSelect.svelte";
  import Status from "$src/ui/Status.svelte";

  import Tally from "./Tally.svelte";

  /** This key only changes how the maze is drawn, so the game does not know of it. */
  const TEXT_KEY = { keys: "t", description: "Show or hide the text in the cells" };

  const LEGEND = [
    ["Wall seen", MARKED_WALL],
    ["Not yet seen", UNSEEN_WALL],
    ["Finish", FINISH],
  ];

  const mouse = new Running(resume(Micromouse.restore, () => new Micromouse(address().options)));
  remember(() => mouse.game.snapshot());
  $effect(() => showOptions(view.options));

  const view = $derived(mouse.view);
  const { scene, status } = $derived(view);
  const zoom = new Setting("mouse-zoom", ["whole", "close"]);
  const text = new Setting("mouse-text", ["shown", "hidden"]);
  const isClose = $derived(zoom.value === "close");
  const showsText = $derived(text.value === "shown");

  function send(command: WatchCommand): void {
    mouse.act((game) => game.apply(command));
  }

  function toggleText(): void {
    text.value = showsText ? "hidden" : "shown";
  }

  function onkey(press: KeyPress): Flow | undefined {
    if (press.key !== TEXT_KEY.keys || press.hasCtrl) return mouse.act((game) => game.press(press));
    toggleText();
    return "stay";
  }

  function change(options: Options, without = "", file?: OpenedMaze): void {
    const kept = Object.entries(view.options).filter(([name]) => name !== without);
    mouse.act((game) => game.change({ ...Object.fromEntries(kept), ...options }, file));
  }

  async function open(file: File): Promise<void> {
    const [{ name }, solver] = [file, new Solver(file)];
    try {
      change({ file: name }, "size", { name, text: await solver.call("mazeForMouse") });
    } catch (error) {
      report(`${name}: ${(error as Error).message}`);
    } finally {
      solver.end();
    }
  }
</script>

<Page keys={() => [TEXT_KEY, ...mouse.game.keys()]} {onkey}>
  {#snippet bar()}
    <FollowButton {zoom} />
  {/snippet}

  {#snippet help()}
    <p>
      The best mouse paints the cells that it has visited blue, and writes in each cell how far it
      seems to be from where it is heading. At the end it paints its fastest route green, and races
      along it.
    </p>
    <p>
      A lower score is better. It is the turns and the distance of the best run, plus a tenth of
      those of all that the mouse did. A long straight move counts for less than its length.
    </p>
    <p>
      The reset button asks a mouse to go back to the start. The built-in mice take no notice of it.
    </p>
  {/snippet}

  <GameLayout ratio={(scene.cells.width + 0.7) / (scene.cells.height + 0.7)} panelHeight="14.5rem">
    {#snippet board()}
      <MouseBoard {scene} stepsASecond={status.stepsASecond} {isClose} {showsText} />
    {/snippet}

    {#snippet panel()}
      <Playback {status} {send} />
      <Status message={status.message} detail={status.advice ?? undefined} />
      <Tally tally={view.tally} />

      <div class="card stack">
        <p>
          A micromouse is a small robot. It explores a maze that it cannot see, and then races to
          the finish by the fastest route.
        </p>
        <Legend keys={LEGEND} floor={FLOOR} />
        <div class="row">
          <Button icon={Type} isOn={showsText} onclick={toggleText}>Cell text</Button>
          <Button icon={Power} disabled={status.isOver} onclick={() => send("reset")}>Reset</Button>
        </div>

        {#if view.options.file !== undefined}
          <div class="pair">
            <div><span class="label">Maze</span><strong>{view.options.file}</strong></div>
            <Button label="Close this maze" icon={X} onclick={() => change({}, "file")} />
          </div>
          <Choice
            label="Finish"
            choices={view.finishes}
            value={view.finish}
            onchange={(finish) => change({ finish })}
          />
        {:else}
          <div class="pair">
            <SeedField
              label="Maze"
              seed={status.seed}
              onstep={(seed) => send({ seed })}
              ontype={(seed) => change({ seed })}
            />
            <SizeSelect
              choices={["8x8", "16x16", "32x32"]}
              size={scene.cells}
              onchange={(size) => change({ size })}
            />
          </div>
        {/if}
        <Button icon={Open} onclick={() => pickFile().then(open)}>Open a contest maze</Button>
        <BotChoice
          game="mouse"
          label="Mouse"
          bots={Micromouse.bots()}
          chosen={status.bot}
          onchange={(bot) => change({ bot })}
        />
      </div>
    {/snippet}
  </GameLayout>
</Page>

<DropZone prompt="Drop a maze for the mouse" onfile={open} />

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--gap);
  }

  strong {
    display: block;
  }
</style>
