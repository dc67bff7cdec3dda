<!-- The board of whichever game the bot plays, as large as its parent allows. -->
<script lang="ts">
  import { type BotViewer, Slide } from "$generated/engine";
  import MazeBoard from "$src/boards/MazeBoard.svelte";
  import MouseBoard from "$src/boards/MouseBoard.svelte";
  import NavigateBoard from "$src/boards/NavigateBoard.svelte";
  import PacmanBoard from "$src/boards/PacmanBoard.svelte";
  import SlideBoard from "$src/boards/SlideBoard.svelte";
  import { pictureUrl } from "$src/boards/slidePictures";
  import type { Running } from "$src/engine/running.svelte";

  const { viewer }: { viewer: Running<BotViewer> } = $props();
  const { board, status } = $derived(viewer.view);
  const shape = $derived(viewer.game.pacmanShape());

  const size = $derived.by(() => {
    if (board.game === "pacman") return shape ?? { width: 1, height: 1 };
    return board.game === "mouse" ? board.scene.cells : board.scene.size;
  });
</script>

<div class="room">
  <div class="board" style:--ratio={size.width / size.height}>
    {#if board.game === "navigate"}
      <NavigateBoard scene={board.scene} stepsASecond={status.stepsASecond} />
    {:else if board.game === "maze"}
      <MazeBoard scene={board.scene} />
    {:else if board.game === "slide"}
      <SlideBoard
        scene={board.scene}
        picture={pictureUrl(Slide.choices().pictures[0] ?? "")}
        hasNumbers
      />
    {:else if board.game === "mouse"}
      <MouseBoard scene={board.scene} stepsASecond={status.stepsASecond} />
    {:else if shape}
      <PacmanBoard {shape} scene={board.scene} showsAll />
    {/if}
  </div>
</div>

<style>
  .room {
    display: grid;
    place-items: center;
    height: 100%;
    container-type: size;
  }

  .board {
    position: relative;
    width: min(100cqw, 100cqh * var(--ratio));
    height: min(100cqh, 100cqw / var(--ratio));
    container-type: size;
  }
</style>
