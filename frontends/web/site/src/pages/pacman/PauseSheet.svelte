<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Gamepad from "@lucide/svelte/icons/gamepad-2";
  import LogOut from "@lucide/svelte/icons/log-out";
  import Play from "@lucide/svelte/icons/play";
  import Turn from "@lucide/svelte/icons/rotate-cw-square";
  import Save from "@lucide/svelte/icons/save";

  import type { PacmanCommand, PacmanPanel } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  import CodeSheet from "./CodeSheet.svelte";
  import Sheet from "./Sheet.svelte";
  import { turning } from "./turning";

  interface Props {
    notice: string | null;
    panel: PacmanPanel;
    /** The words on the button that quits. */
    quit: string;
    /** A practice game cannot be saved, since it could then be loaded as a real one. */
    isPractice: boolean;
    canTurn: boolean;
    send: (command: PacmanCommand) => void;
    oncode: (key: string) => void;
    ondownload: () => void;
  }

  const { notice, panel, quit, isPractice, canTurn, send, oncode, ondownload }: Props = $props();
  const isTurned = $derived(turning.value === "on");
  let isEnteringCode = $state(false);
</script>

{#if isEnteringCode}
  <CodeSheet {panel} {oncode} onclose={() => (isEnteringCode = false)} />
{:else}
  <Sheet title="Paused">
    <p class={notice ? "good" : "muted"} role="status">
      {notice ?? `${panel.difficulty} · Seed ${panel.seed}`}
    </p>
    <Button look="primary" isLarge icon={Play} onclick={() => send("resume")}>Resume</Button>
    <div class="pairs">
      {#if !isPractice}<Button icon={Save} onclick={() => send("save")}>Save</Button>{/if}
      <Button icon={FolderOpen} onclick={() => send("load")}>Load</Button>
      {#if !isPractice}<Button icon={Download} onclick={ondownload}>Download</Button>{/if}
      <Button icon={Gamepad} onclick={() => (isEnteringCode = true)}>Cheat code</Button>
    </div>
    {#if canTurn}
      <Button icon={Turn} isOn={isTurned} onclick={() => (turning.value = isTurned ? "off" : "on")}>
        Turn the maze to fit
      </Button>
    {/if}
    <Button icon={LogOut} onclick={() => send("quit")}>{quit}</Button>
  </Sheet>
{/if}

<style>
  p {
    margin: -0.5rem 0 0.25rem;
    text-align: center;
  }

  .good {
    color: var(--good);
    font-weight: 650;
  }

  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap);
  }
</style>
