<!-- One maze file with its route, and everything that can be done with it. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Eye from "@lucide/svelte/icons/eye";
  import FileQuestion from "@lucide/svelte/icons/file-question-mark";
  import Footprints from "@lucide/svelte/icons/footprints";
  import ImageUp from "@lucide/svelte/icons/image-up";
  import Reset from "@lucide/svelte/icons/rotate-ccw";
  import Square from "@lucide/svelte/icons/square";
  import { untrack } from "svelte";

  import type { Message, Options, Point } from "$generated/solver";
  import { Camera } from "$src/boards/camera.svelte";
  import Viewport from "$src/boards/Viewport.svelte";
  import MazeBoard from "$src/boards/MazeBoard.svelte";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Status from "$src/ui/Status.svelte";

  import Crosshair from "./Crosshair.svelte";
  import PictureBoard from "./PictureBoard.svelte";
  import ReadingOptions from "./ReadingOptions.svelte";
  import { type End, Solving } from "./solving.svelte";

  const { file, options }: { file: File; options: Options } = $props();

  const solving = untrack(() => new Solving(file, options));
  const view = $derived(solving.view);
  const preview = $derived(view?.isPicture === false ? undefined : solving.preview);
  const camera = new Camera();

  const ENDS = ["start", "goal"] as const;
  let end = $state<End>("start");
  const canMoveEnds = $derived(Boolean(view?.overlay ?? view?.scene) && view?.doubt !== "walls");

  // Most changes are answered at once, and the page would flicker if it said each time that it was busy.
  let isSlow = $state(false);
  const isBusy = $derived(solving.task !== undefined);
  $effect(() => {
    if (!isBusy) return void (isSlow = false);
    const timer = setTimeout(() => (isSlow = true), 300);
    return () => clearTimeout(timer);
  });

  const isWaiting = $derived(isBusy && (isSlow || !view));
  const message: Message | null = $derived.by(() => {
    if (isWaiting) return { text: solving.task ?? "", tone: "notice" };
    return solving.problem ? { text: solving.problem, tone: "bad" } : (view?.message ?? null);
  });

  function touch(place: Point): void {
    if (!canMoveEnds) return;
    void solving.touch(end, place);
    if (end === "start") end = "goal";
  }

  function resetEnds(): void {
    void solving.choose({ start: undefined, goal: undefined });
    end = "start";
  }
</script>

<GameLayout panelHeight="10.5rem">
  {#snippet board()}
    {#if preview || view?.scene}
      <Viewport {camera} alwaysZooms ontap={touch}>
        {#if preview}
          <PictureBoard {preview} overlay={view?.overlay ?? null} {camera} />
        {:else if view?.scene}
          <MazeBoard scene={view.scene} {camera} />
        {/if}
      </Viewport>
      {#if canMoveEnds}
        <Crosshair
          {camera}
          label="The maze. The arrows move a cross, and Enter puts the {end} there."
          onchoose={touch}
        />
      {/if}
    {:else}
      <div class="nothing">
        {#if !isBusy}<FileQuestion size="3rem" strokeWidth={1.5} aria-hidden="true" />{/if}
        <p>{file.name}{view?.report ? " is too large to draw here." : ""}</p>
      </div>
    {/if}
    {#if isWaiting}<div class="scanning"></div>{/if}
  {/snippet}

  {#snippet panel()}
    <div class="stack controls">
      <Status {message} />

      {#if isWaiting}
        <Button icon={Square} onclick={() => solving.stop()}>Stop</Button>
      {:else if solving.problem}
        <Button icon={Reset} onclick={() => solving.choose({})}>Try again</Button>
      {:else if canMoveEnds}
        <div class="ends">
          <Choice
            label="What a touch on the maze moves"
            isLabelHidden
            choices={ENDS}
            nameOf={(end) => `Set ${end}`}
            value={end}
            onchange={(chosen) => (end = chosen)}
          />
          <Button
            label="Reset the ends"
            icon={Reset}
            disabled={ENDS.every((end) => solving.options[end] === undefined)}
            onclick={resetEnds}
          />
        </div>
      {/if}

      <div class="row">
        {#if view?.hasRoute}
          <Button
            icon={Download}
            look="primary"
            onclick={() => solving.download(view.isPicture ? "overlay" : "png")}
          >
            Download
          </Button>
        {/if}
        <Button icon={ImageUp} href="#/solve">Another maze</Button>
      </div>
    </div>

    {#if view}
      <ReadingOptions {view} options={solving.options} choose={(each) => solving.choose(each)} />
    {/if}

    {#if view?.hasRoute}
      <div class="card stack">
        <h2 class="label">Download a clean copy</h2>
        <div class="row">
          <Button onclick={() => solving.download("png")}>PNG</Button>
          <Button onclick={() => solving.download("svg")}>SVG</Button>
          <Button onclick={() => solving.download("text")}>Text</Button>
        </div>
      </div>
    {/if}
    {#if view?.start && view.goal}
      <div class="row">
        {#if view.hasRoute}
          <Button icon={Footprints} onclick={() => solving.take("maze")}>Walk it</Button>
        {/if}
        <Button icon={Eye} onclick={() => solving.take("maze/watch")}>Watch a solver</Button>
      </div>
    {/if}
  {/snippet}
</GameLayout>

<style>
  .controls {
    gap: var(--gap);
  }

  .ends {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--gap);
  }

  h2 {
    margin-bottom: -0.5rem;
  }

  .nothing {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--gap);
    height: 100%;
    padding: var(--margin);
    border-radius: var(--radius-large);
    background: var(--well);
    color: var(--muted);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .scanning {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: var(--radius-large);
    pointer-events: none;

    &::before {
      content: "";
      display: block;
      height: 30%;
      border-bottom: 3px solid var(--accent);
      background: linear-gradient(transparent, color-mix(in oklab, var(--accent) 40%, transparent));
      translate: 0 -105%;
      animation: scan 1.6s ease-in-out infinite;
    }
  }

  @keyframes scan {
    to {
      translate: 0 340%;
    }
  }
</style>
