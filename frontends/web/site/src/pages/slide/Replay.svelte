<!-- A solve played again, with each move that lost ground marked. -->
<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-big-up";
  import Back from "@lucide/svelte/icons/arrow-left";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import Previous from "@lucide/svelte/icons/skip-back";
  import Next from "@lucide/svelte/icons/skip-forward";
  import StepBack from "@lucide/svelte/icons/step-back";
  import Step from "@lucide/svelte/icons/step-forward";

  import {
    type Flow,
    type KeyPress,
    type SlideHint,
    SolveReplay,
    type SolveReplayCommand,
  } from "$generated/slide";
  import SlideBoard from "$src/boards/SlideBoard.svelte";
  import { Running } from "$src/engine/running.svelte";
  import { address } from "$src/shell/address.svelte";
  import Page from "$src/shell/Page.svelte";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Stats from "$src/ui/Stats.svelte";
  import Status from "$src/ui/Status.svelte";

  import { goBack } from "./back";
  import DistanceChart from "./DistanceChart.svelte";

  const TURNS = { up: 0, right: 0.25, down: 0.5, left: 0.75 };

  const replay = new Running(new SolveReplay(address().options));
  const view = $derived(replay.view);
  const { width, height } = $derived(view.scene.size);

  function send(command: SolveReplayCommand): void {
    replay.act((game) => game.apply(command));
  }

  function onkey(key: KeyPress): Flow | undefined {
    const flow = replay.act((game) => game.press(key));
    if (flow !== "leave") return flow;
    goBack();
    return "stay";
  }
</script>

{#snippet mark(hint: SlideHint | null, kind: string)}
  {#if hint}
    <div
      class="mark {kind}"
      style:translate="{hint.cell.x * 100}% {hint.cell.y * 100}%"
      aria-hidden="true"
    >
      <span style:rotate="{TURNS[hint.direction]}turn"><ArrowUp size="34%" /></span>
    </div>
  {/if}
{/snippet}

<Page keys={() => replay.game.keys()} {onkey}>
  {#snippet bar()}
    <Button icon={Back} look="bare" onclick={goBack}>Back</Button>
  {/snippet}

  {#snippet help()}
    <p>
      The chart shows the fewest moves that would solve the board, after each move. A move that
      raises it has lost ground, and costs two moves in the end. Its tile is marked in red, and the
      solver's choice in green.
    </p>
    <p>
      On a board of more than 16 cells, the solver judges only the end, when all but 16 are in
      place. The address of this page holds the whole solve, so you can send it to a friend.
    </p>
  {/snippet}

  <GameLayout ratio={width / height} panelHeight="19rem">
    {#snippet board()}
      <SlideBoard scene={view.scene}>
        {@render mark(view.mistake, "mistake")}
        {@render mark(view.better, "better")}
      </SlideBoard>
    {/snippet}

    {#snippet panel()}
      <Stats
        stats={[
          { label: "Move", value: `${view.made} of ${view.moves}` },
          { label: "Fewest to go", value: view.distances[view.made - view.firstMove] ?? "–" },
          { label: "Time", value: view.time },
        ]}
      />
      <Status message={view.comment} detail={view.summary} />
      <DistanceChart {view} onseek={(seek) => send({ seek })} />
      <div class="row">
        <Button label="Previous loss" icon={Previous} onclick={() => send("previousLoss")} />
        <Button label="Step back" icon={StepBack} onclick={() => send({ step: -1 })} />
        <Button
          label={view.isPlaying ? "Pause" : "Play"}
          icon={view.isPlaying ? Pause : Play}
          look="primary"
          onclick={() => send("pause")}
        />
        <Button label="Step" icon={Step} onclick={() => send({ step: 1 })} />
        <Button label="Next loss" icon={Next} onclick={() => send("nextLoss")} />
      </div>
      <Choice
        label="Speed"
        choices={view.speeds}
        value={view.speed}
        nameOf={(percent) => `${percent / 100}×`}
        onchange={(chosen) =>
          send({ speed: view.speeds.indexOf(chosen) - view.speeds.indexOf(view.speed) })}
      />
    {/snippet}
  </GameLayout>
</Page>

<style>
  .mark {
    position: absolute;
    width: calc(100% / var(--columns));
    height: calc(100% / var(--rows));
    border: max(2px, var(--side) * 0.06) solid var(--mark);
    border-radius: 9%;
    box-shadow: inset 0 0 0 max(1px, var(--side) * 0.02) white;
  }

  .mistake {
    --mark: #c4001d;
  }

  .better {
    --mark: #00803c;
  }

  span {
    position: absolute;
    inset: -6%;
    display: flex;
    justify-content: center;
    color: white;

    :global(svg) {
      fill: var(--mark);
    }
  }
</style>
