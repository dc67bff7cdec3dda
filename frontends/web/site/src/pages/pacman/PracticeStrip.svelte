<!-- Rewinding and slow motion, under the maze of a practice game. -->
<script lang="ts">
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import Rewind from "@lucide/svelte/icons/rewind";

  import type { PacmanCommand, PacmanPractice } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    practice: PacmanPractice;
    send: (command: PacmanCommand) => void;
  }

  const { practice, send }: Props = $props();
</script>

<div role="group" aria-label="Practice">
  <Button icon={Rewind} onclick={() => send("rewind")}>Rewind</Button>
  <p role="status" class={{ waiting: practice.isWaiting }}>
    {practice.isWaiting ? "Steer to go on" : `Speed ${practice.speed}%`}
  </p>
  <Button label="Slower" icon={Minus} onclick={() => send({ speed: -1 })} />
  <Button label="Faster" icon={Plus} onclick={() => send({ speed: 1 })} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--gap);
    width: min(26rem, 100%);
    margin-inline: auto;
    padding: 0.25rem var(--gap);
  }

  p {
    flex: 1;
    font-weight: 650;
    text-align: center;
  }

  .waiting {
    color: var(--gold);
  }
</style>
