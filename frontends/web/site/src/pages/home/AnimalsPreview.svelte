<script lang="ts">
  import Owl from "$src/boards/Owl.svelte";

  const { seconds }: { seconds: number } = $props();

  const WORDS = ["Does it swim?", "Has it feathers?", "Can it fly?", "A penguin!"];
  const turn = $derived(Math.floor(seconds / 2.5) % WORDS.length);
  const hasGuessed = $derived(turn === WORDS.length - 1);
</script>

<div class="owl">
  <Owl mood={hasGuessed ? "pleased" : "curious"} tilt={hasGuessed ? 0 : turn % 2 ? 1 : -1} />
</div>
{#key turn}<p>{WORDS[turn]}</p>{/key}

<style>
  .owl {
    position: absolute;
    bottom: 3cqh;
    width: 66cqmin;
    height: 66cqmin;
  }

  p {
    position: absolute;
    top: 8cqh;
    padding: 0.3em 0.8em;
    border-radius: 1em;
    background: var(--card);
    box-shadow: var(--shadow);
    font: 600 min(9cqh, 8.5cqw) var(--font-display);
    white-space: nowrap;
    animation: speak 0.4s var(--ease);

    &::after {
      content: "";
      position: absolute;
      bottom: -0.22em;
      left: calc(50% - 0.3em);
      width: 0.6em;
      height: 0.6em;
      background: inherit;
      rotate: 45deg;
    }
  }

  @keyframes speak {
    from {
      scale: 0.7;
    }
  }
</style>
