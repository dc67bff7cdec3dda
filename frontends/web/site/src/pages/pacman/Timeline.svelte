<!-- The controls of a replay. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Minus from "@lucide/svelte/icons/minus";
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import Plus from "@lucide/svelte/icons/plus";
  import StepBack from "@lucide/svelte/icons/step-back";
  import StepForward from "@lucide/svelte/icons/step-forward";

  import type { PacmanCommand, PacmanTimeline } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    timeline: PacmanTimeline;
    send: (command: PacmanCommand) => void;
    ondownload: () => void;
  }

  const { timeline, send, ondownload }: Props = $props();
</script>

<div class="timeline" role="group" aria-label="Replay">
  <div class="bar">
    <!-- After a drag, the keys go back to the replay. -->
    <input
      type="range"
      aria-label="Time"
      aria-valuetext="{timeline.time} of {timeline.duration}"
      max={timeline.length}
      value={timeline.tick}
      oninput={({ currentTarget }) => send({ seek: currentTarget.valueAsNumber })}
      onpointerup={({ currentTarget }) => currentTarget.blur()}
    />
    <span>{timeline.time} / {timeline.duration}</span>
    <span class="unseen" role="status">{timeline.state}</span>
  </div>
  <div class="buttons">
    <Button label="One tick back" icon={StepBack} look="bare" onclick={() => send({ step: -1 })} />
    <Button
      label={timeline.isMoving ? "Pause" : "Play"}
      icon={timeline.isMoving ? Pause : Play}
      look="primary"
      onclick={() => send("toggle")}
    />
    <Button label="One tick on" icon={StepForward} look="bare" onclick={() => send({ step: 1 })} />
    <Button label="Slower" icon={Minus} look="bare" onclick={() => send("slower")} />
    <span class="speed">{timeline.speed}×</span>
    <Button label="Faster" icon={Plus} look="bare" onclick={() => send("faster")} />
    <Button label="Download the replay" icon={Download} look="bare" onclick={ondownload} />
  </div>
</div>

<style>
  .timeline {
    display: flex;
    flex-wrap: wrap;
    padding: 0 0.5rem 0.25rem;
    column-gap: 1rem;
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    white-space: nowrap;
  }

  .bar,
  .buttons {
    display: flex;
    align-items: center;
  }

  .bar {
    flex: 100 1 14rem;
    gap: 0.75rem;
  }

  .buttons {
    flex: 1 1 auto;
    justify-content: space-between;
  }

  input {
    flex: 1;
    width: 0;
    border-radius: var(--radius);
    outline-offset: -3px;
  }

  .speed {
    width: 2.75rem;
    text-align: center;
  }
</style>
