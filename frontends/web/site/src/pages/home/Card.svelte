<!-- A link to one page, with a preview that plays while it is in sight. -->
<script lang="ts">
  import ArrowRight from "@lucide/svelte/icons/arrow-right";
  import type { Snippet } from "svelte";

  import { link } from "$src/shell/address.svelte";
  import { pageNamed } from "$src/shell/pages";

  interface Props {
    name: string;
    text: string;
    isPlaying: boolean;
    /** Draws the preview as it is after so many seconds. */
    children: Snippet<[number]>;
  }

  const { name, text, isPlaying, children }: Props = $props();
  const page = $derived(pageNamed(name));

  // It starts part of the way in, so that even a still preview shows a game in full swing.
  let seconds = $state(6);
  let isInSight = $state(false);

  function watchSight(element: Element): () => void {
    const observer = new IntersectionObserver((entries) => {
      isInSight = entries.at(-1)?.isIntersecting ?? false;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  $effect(() => {
    if (!isPlaying || !isInSight) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function step(now) {
      seconds += Math.min(now - (last ?? now), 100) / 1000;
      last = now;
      frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<a
  href={link(name)}
  class="accented"
  style:--hue={page?.hue}
  style:grid-area={name}
  {@attach watchSight}
>
  <div class="preview" aria-hidden="true">{@render children(seconds)}</div>
  <div class="words">
    <h3>{page?.title}</h3>
    <span><ArrowRight size="1.125rem" /></span>
    <p>{text}</p>
  </div>
</a>

<style>
  a {
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1.5rem;
    background: var(--card);
    box-shadow: var(--shadow);
    color: inherit;
    text-decoration: none;
    transition:
      translate 0.25s var(--ease),
      box-shadow 0.25s;
  }

  .preview {
    position: relative;
    display: grid;
    flex: var(--preview-growth, 0) 0 auto;
    place-items: center;
    aspect-ratio: 4 / 3;
    width: 100%;
    overflow: hidden;
    background: var(--accent-soft);
    container-type: size;
    pointer-events: none;
  }

  .words {
    display: grid;
    grid-template-columns: 1fr auto;
    align-content: start;
    align-items: center;
    gap: 0.25rem;
    padding: 0.875rem clamp(0.75rem, 2vw, 1.125rem) 1rem;
  }

  h3 {
    font-size: clamp(1.1875rem, 3vw, 1.375rem);
  }

  span {
    display: grid;
    color: var(--accent);
    transition: translate 0.25s var(--ease);
  }

  p {
    grid-column: 1 / -1;
    color: var(--muted);
    font-size: clamp(0.875rem, 2.4vw, 0.9375rem);
    line-height: 1.35;
  }

  @media (hover: hover) {
    a:hover {
      translate: 0 -0.25rem;
      box-shadow: var(--shadow-high);

      span {
        translate: 0.25rem;
      }
    }
  }
</style>
