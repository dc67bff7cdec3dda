<!-- One game's preview, as it is after so many seconds. -->
<script lang="ts" module>
  import previews from "virtual:previews";

  import type { PacmanScene } from "$generated/engine";

  import { player } from "./film";

  const [pacmanAt, slideAt] = [player(previews.pacman), player(previews.slide)];
  const [mazeAt, mouseAt] = [player(previews.maze), player(previews.mouse)];
  const navigateAt = player(previews.navigate);

  /** The film has only some of the ticks, so the board is told to draw between two of its frames. */
  function smoothPacmanAt(seconds: number): PacmanScene {
    const [scene, fraction] = pacmanAt(seconds);
    const ticksAFrame = 60 / previews.pacman.framesASecond;
    return { ...scene, tickFraction: 1 - ticksAFrame * (1 - fraction) };
  }
</script>

<script lang="ts">
  import MazeBoard from "$src/boards/MazeBoard.svelte";
  import MouseBoard from "$src/boards/MouseBoard.svelte";
  import NavigateBoard from "$src/boards/NavigateBoard.svelte";
  import { NIGHT } from "$src/boards/pacman/palette";
  import PacmanBoard from "$src/boards/PacmanBoard.svelte";
  import SlideBoard from "$src/boards/SlideBoard.svelte";
  import { pictureUrl } from "$src/boards/slidePictures";

  import AnimalsPreview from "./AnimalsPreview.svelte";
  import BotsPreview from "./BotsPreview.svelte";
  import EditorPreview from "./EditorPreview.svelte";
  import PrintPreview from "./PrintPreview.svelte";
  import SolvePreview from "./SolvePreview.svelte";

  const { name, seconds }: { name: string; seconds: number } = $props();
</script>

{#if name === "pacman"}
  <div class="night" style:background={NIGHT}>
    <div><PacmanBoard shape={previews.pacmanShape} scene={smoothPacmanAt(seconds)} showsAll /></div>
  </div>
{:else if name === "slide"}
  <div class="piece" style:--ratio={1}>
    <SlideBoard scene={slideAt(seconds * 0.6)[0]} picture={pictureUrl("balloon", "medium")} />
  </div>
{:else if name === "maze"}
  <div class="piece" style:--ratio={19 / 13}><MazeBoard scene={mazeAt(seconds)[0]} /></div>
{:else if name === "navigate"}
  <div class="whole">
    <NavigateBoard scene={navigateAt(seconds)[0]} stepsASecond={10} isClose />
  </div>
{:else if name === "mouse"}
  <div class="whole">
    <MouseBoard scene={mouseAt(seconds)[0]} stepsASecond={10} showsText={false} isClose />
  </div>
{:else if name === "animals"}
  <AnimalsPreview {seconds} />
{:else if name === "solve"}
  <SolvePreview scene={previews.solved} {seconds} />
{:else if name === "print"}
  <PrintPreview pages={previews.printed} {seconds} />
{:else if name === "editor"}
  <EditorPreview shape={previews.pacmanShape} scene={previews.pacman.first} {seconds} />
{:else}
  <BotsPreview {seconds} />
{/if}

<style>
  .piece {
    position: relative;
    width: min(86cqw, 82cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    container-type: size;
  }

  .whole,
  .night {
    position: absolute;
    inset: 0;
    --radius-large: 0;
  }

  .night > div {
    position: absolute;
    inset: 3cqmin;
  }
</style>
