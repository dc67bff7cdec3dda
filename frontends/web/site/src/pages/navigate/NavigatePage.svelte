<script lang="ts">
  import { type Direction, Navigate, type Options, type WatchCommand } from "$generated/robots";
  import NavigateBoard from "$src/boards/NavigateBoard.svelte";
  import { Running } from "$src/engine/running.svelte";
  import { address, showOptions } from "$src/shell/address.svelte";
  import Page from "$src/shell/Page.svelte";
  import { remember, resume } from "$src/storage/session";
  import { Setting } from "$src/storage/setting.svelte";
  import BotChoice from "$src/ui/BotChoice.svelte";
  import Confetti from "$src/ui/Confetti.svelte";
  import FollowButton from "$src/ui/FollowButton.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Playback from "$src/ui/Playback.svelte";
  import SeedField from "$src/ui/SeedField.svelte";
  import SizeSelect from "$src/ui/SizeSelect.svelte";
  import Stats from "$src/ui/Stats.svelte";
  import Status from "$src/ui/Status.svelte";

  import { dragSteps } from "./dragging";
  import Steering from "./Steering.svelte";
  import Turn from "./Turn.svelte";

  const navigate = new Running(resume(Navigate.restore, () => new Navigate(address().options)));
  remember(() => navigate.game.snapshot());
  $effect(() => showOptions(view.options));

  const view = $derived(navigate.view);
  const { scene, status } = $derived(view);
  const zoom = new Setting("navigate-zoom", ["whole", "close"]);
  const isClose = $derived(zoom.value === "close");

  let numberField: SeedField;
  $effect(() => {
    if (!view.isAskingNumber) return;
    navigate.act((game) => game.stopAsking());
    numberField.focus();
  });

  function send(command: WatchCommand): void {
    navigate.act((game) => game.apply(command));
  }

  function steer(way: Direction): void {
    navigate.act((game) => game.steer(way));
  }

  function change(options: Options): void {
    navigate.act((game) => game.change({ ...view.options, ...options }));
  }
</script>

<Page keys={() => navigate.game.keys()} onkey={(key) => navigate.act((game) => game.press(key))}>
  {#snippet bar()}
    <FollowButton {zoom} />
  {/snippet}

  {#snippet help()}
    <p>
      A navigator knows only which ways are open from its own tile, and whether it is on the target.
      It cannot move left. Every maze is fair: from any tile that it can get to, it can still reach
      the target.
    </p>
    <p>
      To try it yourself, use the arrows or drag across the maze. Play hands it back to the bot.
    </p>
  {/snippet}

  <GameLayout
    ratio={isClose ? undefined : (scene.size.width + 0.6) / (scene.size.height + 0.6)}
    panelHeight="19rem"
  >
    {#snippet board()}
      <NavigateBoard {scene} stepsASecond={view.isByHand ? 12 : status.stepsASecond} {isClose} />
      <div class="touch" {@attach dragSteps(steer)}></div>
      {#if scene.hasArrived}<Confetti />{/if}
    {/snippet}

    {#snippet panel()}
      <Stats
        stats={[
          { label: "Moves", value: scene.moves, isGood: scene.hasArrived },
          { label: "Illegal", value: scene.illegalMoves },
          { label: "Steered by", value: view.isByHand ? "you" : status.bot },
        ]}
      />
      <Turn senses={view.senses} choice={view.choice} />
      <Status message={status.message} />
      <Playback {status} {send} />
      <!-- At speed the arrows would only flicker. -->
      <Steering
        openWays={status.isPaused || status.stepsASecond <= 5 ? view.openWays : undefined}
        onsteer={steer}
      />

      <div class="card stack">
        <p>
          The red navigator is a few lines of code, which must find the blue target without seeing
          the maze. Each turn, it gets the four answers above and chooses a move. Pause and step to
          follow it, and then write your own.
        </p>
        <div class="pair">
          <SeedField
            bind:this={numberField}
            label="Maze"
            seed={status.seed}
            onstep={(seed) => send({ seed })}
            ontype={(maze) => change({ maze })}
          />
          <SizeSelect
            choices={["15x11", "21x21", "39x19", "79x41", "159x81"]}
            size={scene.size}
            onchange={(size) => change({ size })}
          />
        </div>
        <BotChoice
          game="navigate"
          label="Navigator"
          bots={Navigate.bots()}
          chosen={status.bot}
          onchange={(bot) => change({ bot })}
        />
      </div>
    {/snippet}
  </GameLayout>

  {#if view.isByHand}
    <p class="unseen" role="status">Move {scene.moves}. Open: {view.openWays.join(", ")}.</p>
  {/if}
</Page>

<style>
  .touch {
    position: absolute;
    inset: 0;
    touch-action: none;
  }

  .pair {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--gap);
  }
</style>
