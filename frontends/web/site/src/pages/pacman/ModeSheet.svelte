<!-- The sheet that the game's mode calls for, if any. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Film from "@lucide/svelte/icons/film";
  import LogOut from "@lucide/svelte/icons/log-out";
  import Rewind from "@lucide/svelte/icons/rewind";
  import RotateCcw from "@lucide/svelte/icons/rotate-ccw";

  import type { PacmanCommand, PacmanMode, PacmanPanel } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";
  import Confetti from "$src/ui/Confetti.svelte";

  import NameForm from "./NameForm.svelte";
  import PauseSheet from "./PauseSheet.svelte";
  import RecordingList from "./RecordingList.svelte";
  import ScoreTable from "./ScoreTable.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    mode: PacmanMode;
    panel: PacmanPanel | undefined;
    isTrial: boolean;
    isPractice: boolean;
    canTurn: boolean;
    send: (command: PacmanCommand) => void;
    oncode: (key: string) => void;
    ondownload: () => void;
  }

  const { mode, panel, isTrial, isPractice, canTurn, send, oncode, ondownload }: Props = $props();
  const quit = $derived(isTrial ? "Back to the editor" : "Quit");
</script>

{#snippet points()}
  <p class="points"><strong>{panel?.score}</strong> points</p>
{/snippet}

{#if mode.kind === "loading"}
  <Sheet title="Loading">
    <p class="note">{mode.text}</p>
    <progress aria-label={mode.text} value={mode.done} max={Math.max(1, mode.total)}></progress>
    <Button onclick={() => send("stopLoading")}>Cancel</Button>
  </Sheet>
{:else if mode.kind === "paused" && panel}
  <PauseSheet
    notice={mode.notice}
    {panel}
    {quit}
    {isPractice}
    {canTurn}
    {send}
    {oncode}
    {ondownload}
  />
{:else if mode.kind === "saving"}
  <Sheet title="Save the game">
    <NameForm field={mode.field} accept="Save" canCancel {send} />
  </Sheet>
{:else if mode.kind === "picking"}
  <Sheet title="Load a game" isWide>
    <RecordingList
      kind="saves"
      recordings={mode.saves}
      onpick={(_, pickSave) => send({ pickSave })}
      ondelete={(deleteSave) => send({ deleteSave })}
    />
    <Button onclick={() => send("stopLoading")}>Back</Button>
  </Sheet>
{:else if mode.kind === "gameOver"}
  <Sheet title="Game over">{@render points()}</Sheet>
{:else if mode.kind === "naming"}
  <Sheet title="Game over">
    {@render points()}
    <p class="note">{mode.rank}</p>
    <NameForm field={mode.field} accept="Keep my score" {send} />
  </Sheet>
  <Confetti />
{:else if mode.kind === "ended"}
  <Sheet title="Game over" isWide={mode.scores !== null}>
    {#if !mode.scores}{@render points()}{/if}
    {#if isPractice}<Button icon={Rewind} onclick={() => send("rewind")}>Rewind</Button>{/if}
    <Button look="primary" isLarge icon={RotateCcw} onclick={() => send("again")}>
      Play again
    </Button>
    <div class="row">
      <Button icon={Film} onclick={() => send("watch")}>Replay</Button>
      <Button label="Download the replay" icon={Download} onclick={ondownload} />
      <Button icon={LogOut} onclick={() => send("quit")}>{quit}</Button>
    </div>
    {#if mode.scores}<p class="note">{mode.scores.name}</p>
      <ScoreTable scores={mode.scores.lines} own={mode.place} />{/if}
  </Sheet>
{/if}

<style>
  .points,
  .note {
    text-align: center;
  }

  .points {
    color: var(--muted);

    strong {
      color: var(--gold);
      font-size: 2.5rem;
      line-height: 1.1;
    }
  }

  .note {
    font-weight: 650;
  }

  progress {
    width: 100%;
  }
</style>
