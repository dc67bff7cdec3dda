<!-- Restart, pause, step and speed, for anything that plays by itself. -->
<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import Restart from "@lucide/svelte/icons/rotate-ccw";
  import Step from "@lucide/svelte/icons/step-forward";

  import type { WatchStatus } from "$generated/engine";

  import Button from "./Button.svelte";

  interface Props {
    status: Pick<WatchStatus, "isPaused" | "isOver" | "speeds" | "stepsASecond" | "step">;
    /** `speed` is how many places to move up the list of speeds. */
    send: (command: "pause" | "step" | "restart" | { speed: number }) => void;
  }

  const { status, send }: Props = $props();

  const place = $derived(status.speeds.indexOf(status.stepsASecond));
  const pace = $derived(
    `${status.stepsASecond.toLocaleString("en")} ${status.step}${status.stepsASecond === 1 ? "" : "s"} a second`,
  );

  function playAgain(): void {
    send("restart");
    if (status.isPaused) send("pause");
  }
</script>

<div class="playback">
  <Button label="Restart" icon={Restart} onclick={() => send("restart")} />
  <Button
    label={status.isOver ? "Play again" : status.isPaused ? "Play" : "Pause"}
    icon={status.isOver || status.isPaused ? Play : Pause}
    look="primary"
    class="play"
    onclick={() => (status.isOver ? playAgain() : send("pause"))}
  />
  <Button label="Step" icon={Step} disabled={status.isOver} onclick={() => send("step")} />
  <div class="speed">
    <input
      type="range"
      aria-label="Speed"
      aria-valuetext={pace}
      min="0"
      max={status.speeds.length - 1}
      value={place}
      oninput={({ currentTarget }) => send({ speed: currentTarget.valueAsNumber - place })}
      onpointerup={({ currentTarget }) => currentTarget.blur()}
    />
    <span aria-hidden="true">{pace}</span>
  </div>
</div>

<style>
  .playback {
    display: flex;
    gap: var(--gap);

    :global(.play) {
      width: 3.5rem;
    }
  }

  .speed {
    position: relative;
    display: grid;
    flex: 1;
    min-width: 0;
  }

  input {
    width: 100%;
    translate: 0 -0.5rem;
    cursor: pointer;
  }

  span {
    position: absolute;
    inset: auto 0 0;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 650;
    text-align: center;
    white-space: nowrap;
    pointer-events: none;
  }
</style>
