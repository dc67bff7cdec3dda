<!-- A card over the maze. Unlike a `Dialog`, it leaves the game its keys and its time. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";

  interface Props {
    title: string;
    isWide?: boolean;
    children: Snippet;
  }

  const { title, isWide, children }: Props = $props();
  const id = $props.id();
  let sheet: HTMLElement;

  onMount(() => {
    // On a phone, focusing a text field would cover the sheet with the keyboard.
    const wanted = matchMedia("(pointer: coarse)").matches ? "button" : "input, button";
    (sheet.querySelector<HTMLElement>(wanted) ?? sheet).focus({ preventScroll: true });
  });
</script>

<div class="shade" data-sheet>
  <div
    bind:this={sheet}
    class={["card", "stack", { wide: isWide }]}
    role="dialog"
    aria-labelledby={id}
    tabindex="-1"
  >
    <h2 {id}>{title}</h2>
    {@render children()}
  </div>
</div>

<style>
  .shade {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: var(--margin);
    border-radius: var(--radius-large);
    background: #0b0a1c99;
  }

  .card {
    gap: var(--gap);
    width: min(21rem, 100%);
    max-height: 100%;
    padding: 1rem;
    overflow-y: auto;
    box-shadow: 0 1rem 4rem #000c;
    animation: open 0.2s var(--ease);

    > :global(*) {
      flex-shrink: 0;
    }
  }

  .wide {
    width: min(28rem, 100%);
  }

  h2 {
    margin-bottom: 0.25rem;
    font-size: 1.625rem;
    text-align: center;
  }

  @keyframes open {
    from {
      opacity: 0;
      scale: 0.96;
    }
  }
</style>
