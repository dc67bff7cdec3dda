<!-- The puzzle, in the usual game or in the speed mode. -->
<script lang="ts">
  import Film from "@lucide/svelte/icons/film";
  import Hash from "@lucide/svelte/icons/hash";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Rewind from "@lucide/svelte/icons/rewind";
  import Shuffle from "@lucide/svelte/icons/shuffle";
  import Square from "@lucide/svelte/icons/square";
  import Timer from "@lucide/svelte/icons/timer";
  import Trophy from "@lucide/svelte/icons/trophy";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Wand from "@lucide/svelte/icons/wand-sparkles";

  import { type Flow, type Point, type Size, Slide, type SlideCommand } from "$generated/slide";
  import SlideBoard from "$src/boards/SlideBoard.svelte";
  import { pictureUrl } from "$src/boards/slidePictures";
  import { Running } from "$src/engine/running.svelte";
  import { address, showOptions } from "$src/shell/address.svelte";
  import { report } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { remember, resume } from "$src/storage/session";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import Confetti from "$src/ui/Confetti.svelte";
  import DropZone from "$src/ui/DropZone.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Select from "$src/ui/Select.svelte";
  import Stats from "$src/ui/Stats.svelte";
  import Status from "$src/ui/Status.svelte";

  import { open } from "./back";
  import { loadPhoto, photoUrl, usePhoto } from "./photo.svelte";
  import PictureChoice from "./PictureChoice.svelte";
  import SpeedPanel from "./SpeedPanel.svelte";
  import TileButtons from "./TileButtons.svelte";

  const slide = new Running(resume(Slide.restore, () => new Slide(address().options)));
  const firstSeed = slide.view.options.seed;
  const { day } = address().options;
  remember(
    () => slide.game.snapshot(),
    () => (slide.view.options.seed === firstSeed ? day : undefined),
  );
  $effect(() => showOptions(view.options));

  const choices = Slide.choices();
  const view = $derived(slide.view);
  const size = $derived(view.scene.size);
  const picture = $derived(view.picture ? pictureUrl(view.picture) : (photoUrl() ?? ""));

  // A link can ask for a board that is not square, which then joins the list.
  const sizes = $derived.by(() => {
    const squares = choices.sides.map((side) => ({ width: side, height: side }));
    return size.width === size.height ? squares : [size, ...squares];
  });

  function act(change: (game: Slide) => Flow): Flow | undefined {
    const flow = slide.act(change);
    const destination = slide.game.takeDestination();
    if (destination) open(destination);
    return flow;
  }

  function send(command: SlideCommand): void {
    act((game) => game.apply(command));
  }

  function reach(cell: Point, isPressed: boolean): void {
    send(isPressed ? { drag: cell } : { hover: cell });
  }

  function showTiles(look: string): void {
    if (look === "picture") showPicture(view.picture);
    else send({ showColours: look });
  }

  function nameOf({ width, height }: Size): string {
    return `${width} × ${height}`;
  }

  function start(name: string, shuffle: string | null): void {
    const chosen = sizes.find((size) => nameOf(size) === name) ?? size;
    send({ newGameOf: { size: chosen, shuffle } });
  }

  function showPicture(name: string | null): void {
    send(name ? { showPicture: name } : "showPhoto");
  }

  function onphoto(file: File): void {
    usePhoto(file).then(() => showPicture(null), report);
  }

  loadPhoto().then((hasPhoto) => {
    if (!hasPhoto && !slide.view.picture) showPicture(choices.pictures[0] ?? null);
  });
</script>

<Page keys={() => slide.game.keys()} onkey={(key) => act((game) => game.press(key))}>
  {#snippet bar()}
    <Button
      label="Speed mode"
      icon={Timer}
      look="bare"
      isOn={view.isSpeedMode}
      onclick={() => send("speedMode")}
    />
    <Button label="Records" icon={Trophy} look="bare" onclick={() => send("solves")} />
  {/snippet}

  {#snippet help()}
    <p>
      Touch a tile in the blank's row or column to slide it, until the picture is whole. Touch the
      blank to undo. A game sets a record only if you take no hint and do not rewind.
    </p>
    <p>
      In the speed mode, drag a finger over the tiles. With a mouse, point at the blank, and it
      follows you with no button held.
    </p>
  {/snippet}

  <GameLayout ratio={size.width / size.height} panelHeight="14.5rem">
    {#snippet board()}
      <SlideBoard scene={view.scene} {picture} hasNumbers={view.hasNumbers}>
        <TileButtons
          scene={view.scene}
          hint={view.hint}
          ontouch={(touch) => send({ touch })}
          onreach={view.isSpeedMode ? reach : undefined}
        />
      </SlideBoard>
      {#if view.isSolved && (!view.isSpeedMode || view.hasBestTime)}<Confetti />{/if}
    {/snippet}

    {#snippet panel()}
      {#if view.isSpeedMode}
        <SpeedPanel {view} {send} />
      {:else}
        <div class={["score", { plain: view.colours }]}>
          <img
            src={picture}
            alt="The whole, for reference"
            style:aspect-ratio="{size.width} / {size.height}"
          />
          <Stats
            stats={[
              { label: "Moves", value: view.moves, isGood: view.hasBestMoves },
              { label: "Time", value: view.time, isGood: view.hasBestTime },
              ...(view.isSolved ? [{ label: "Moves/s", value: view.pace }] : []),
              { label: "Best", value: view.bestMoves ?? "–" },
            ]}
          />
        </div>

        <div class="stack controls">
          <Status
            message={view.hint
              ? { text: `Hint: ${view.hint.words}`, tone: "notice" }
              : view.headline}
            detail={view.distance}
          />
          <div class="row">
            {#if view.isSolved && view.moves > 0}
              <Button icon={Film} onclick={() => send("replay")}>Replay</Button>
            {:else}
              <Button icon={Lightbulb} onclick={() => send("hint")}>Hint</Button>
              <Button icon={view.isSolverOn ? Square : Wand} onclick={() => send("solve")}>
                {view.isSolverOn ? "Stop" : "Solve"}
              </Button>
            {/if}
            <Button icon={Rewind} look="blue" onclick={() => send("rewind")}>Rewind</Button>
          </div>
          <div class="row">
            <Button label="Undo" icon={Undo} onclick={() => send("undo")} />
            <Button label="Redo" icon={Redo} onclick={() => send("redo")} />
            <Button
              label="Numbers"
              icon={Hash}
              isOn={view.hasNumbers}
              onclick={() => send("numbers")}
            />
            <Button
              icon={Shuffle}
              look={view.scene.isWhole ? "primary" : "plain"}
              onclick={() => send("newGame")}
            >
              New game
            </Button>
          </div>
        </div>
      {/if}

      <div class="card stack">
        <Choice
          label="Tiles"
          choices={["picture", ...choices.colours]}
          value={view.colours ?? "picture"}
          onchange={showTiles}
        />
        {#if !view.colours}
          <PictureChoice
            pictures={choices.pictures}
            chosen={view.picture}
            onchoose={showPicture}
            {onphoto}
          />
        {/if}
        <div class="row">
          <Select
            label="Size"
            choices={sizes.map(nameOf)}
            value={nameOf(size)}
            onchange={(name) => start(name, view.shuffle)}
          />
          <Choice
            label="Shuffle"
            choices={choices.shuffles}
            value={view.shuffle}
            onchange={(shuffle) => start(nameOf(size), shuffle)}
          />
        </div>
      </div>
    {/snippet}
  </GameLayout>

  <p class="unseen" role="status">{view.isPlaying ? view.boardInWords : ""}</p>
</Page>

<DropZone prompt="Drop a photo to play on it" onfile={onphoto} />

<style>
  .score {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 1rem;
  }

  img {
    max-width: 6rem;
    height: 3.25rem;
    border-radius: 0.5rem;
    box-shadow: var(--shadow);
    object-fit: cover;
  }

  .plain {
    grid-template-columns: 1fr;

    img {
      display: none;
    }
  }

  .controls {
    gap: var(--gap);
  }

  @media (aspect-ratio > 1.15) and (height >= 46rem) {
    .score {
      --figure-size: 2rem;
      grid-template-columns: 1fr;
      justify-items: stretch;
      text-align: center;
    }

    img {
      max-width: 100%;
      height: min(16rem, 100dvh - 40rem);
      margin: auto;
      border-radius: var(--radius-large);
    }
  }
</style>
