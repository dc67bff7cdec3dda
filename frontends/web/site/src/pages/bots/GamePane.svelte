<!-- The bot's game, with the controls for watching it and all that the bot prints. -->
<script lang="ts">
  import Crosshair from "@lucide/svelte/icons/crosshair";
  import Skip from "@lucide/svelte/icons/fast-forward";
  import type { Snippet } from "svelte";

  import type { WatchCommand } from "$generated/engine";
  import Button from "$src/ui/Button.svelte";
  import Playback from "$src/ui/Playback.svelte";
  import SeedField from "$src/ui/SeedField.svelte";
  import Stats from "$src/ui/Stats.svelte";
  import Status from "$src/ui/Status.svelte";

  import type { Bench } from "./bench.svelte";
  import LoadingBar from "./LoadingBar.svelte";
  import Output from "./Output.svelte";
  import { figure } from "./words";

  interface Props {
    bench: Bench;
    board: Snippet;
    send: (command: WatchCommand) => void;
    /** The line at which the bot crashed, if the editor still holds that code. */
    line?: number;
    ongotoline: () => void;
  }

  const { bench, board, send, line, ongotoline }: Props = $props();
  const view = $derived(bench.viewer.view);
  const hasBot = $derived(bench.shownCode !== null);
  const status = $derived({ ...view.status, isPaused: view.status.isPaused || !hasBot });

  const message = $derived.by(() => {
    if (hasBot) return status.message ?? { text: "Your bot is playing.", tone: "quiet" as const };
    const text =
      bench.activity === "running" ? "Starting your bot…" : "Press Run to see your bot play.";
    return { text, tone: "quiet" as const };
  });
</script>

<div class="game">
  <div class="board">
    {@render board()}
    {#if view.board.game === "pacman"}
      <Button
        label="Ghost targets"
        icon={Crosshair}
        isOn={view.showsTargets}
        class="targets"
        onclick={() => send("targets")}
      />
    {/if}
  </div>

  <div class="figures">
    <Stats stats={view.figures.map(([label, value]) => ({ label, value: figure(value) }))} />
    <SeedField
      label="Seed"
      seed={status.seed}
      onstep={(seed) => send({ seed })}
      ontype={(seed) => bench.show(bench.shownCode, seed)}
    />
  </div>

  <div class="controls">
    <Playback {status} {send} />
    <Button
      label="Skip to the end"
      icon={Skip}
      disabled={!hasBot || status.isOver}
      onclick={() => bench.viewer.act((viewer) => viewer.skipToEnd())}
    />
  </div>

  <div class="news stack">
    {#if bench.loading && bench.activity === "running"}
      <LoadingBar loading={bench.loading} />
    {:else}
      <Status {message} detail={status.advice?.replace("with --turn-ms", "under Options")} />
    {/if}
    {#if line}<Button onclick={ongotoline}>Go to line {line}</Button>{/if}
  </div>

  <div class="output"><Output text={view.output} /></div>
</div>

<style>
  .game {
    display: grid;
    grid-template:
      "board" minmax(max(10rem, 40cqh), 1fr)
      "controls" auto
      "news" auto
      "output" clamp(6rem, 20cqh, 14rem)
      "figures" auto / minmax(0, 1fr);
    gap: var(--gap);
    height: 100%;
    min-height: min-content;
  }

  .board {
    position: relative;
    grid-area: board;

    :global(.targets) {
      position: absolute;
      top: 0;
      right: 0;
    }
  }

  .figures {
    display: grid;
    grid-area: figures;
    grid-template-columns: 1fr 9.5rem;
    align-items: end;
    gap: var(--gap);
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    grid-area: controls;
    gap: var(--gap);

    > :global(:first-child) {
      flex: 1 1 15.5rem;
    }
  }

  .news {
    grid-area: news;
    gap: var(--gap);
  }

  .output {
    grid-area: output;
    min-height: 0;
  }

  @container (height >= 34rem) {
    .game {
      grid-template-areas: "figures" "board" "controls" "news" "output";
      grid-template-rows: auto minmax(10rem, 1fr) auto auto clamp(6rem, 20cqh, 14rem);
    }
  }
</style>
