<!-- The clock and the averages of the speed mode. -->
<script lang="ts">
  import Film from "@lucide/svelte/icons/film";
  import Shuffle from "@lucide/svelte/icons/shuffle";

  import type { SlideCommand, SlideView } from "$generated/slide";
  import Button from "$src/ui/Button.svelte";
  import Stats from "$src/ui/Stats.svelte";
  import Status from "$src/ui/Status.svelte";

  const { view, send }: { view: SlideView; send: (command: SlideCommand) => void } = $props();
</script>

<div class="now">
  <Stats
    stats={[
      { label: "Time", value: view.time, isGood: view.hasBestTime },
      { label: "Moves", value: view.moves, isGood: view.hasBestMoves },
      { label: "Moves/s", value: view.pace },
    ]}
  />
</div>
<Status message={view.headline} detail={view.distance} />
<div class="row">
  <Button icon={Film} onclick={() => send("replay")}>Replay</Button>
  <Button icon={Shuffle} look={view.isSolved ? "primary" : "plain"} onclick={() => send("newGame")}>
    Next scramble
  </Button>
</div>
<div class="averages">
  <Stats
    stats={[
      { label: "Best", value: view.bestTime },
      ...view.averages.map(([count, value]) => ({ label: `Avg. ${count}`, value })),
    ]}
  />
</div>

<style>
  .now {
    --figure-size: 1.75rem;
  }

  .averages {
    --figure-size: 1rem;
  }
</style>
