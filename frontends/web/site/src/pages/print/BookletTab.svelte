<script lang="ts">
  import { onDestroy } from "svelte";

  import type { Flow, KeyPress } from "$generated/engine";
  import { svgUrl } from "$src/boards/svgPicture";
  import { address } from "$src/shell/address.svelte";
  import { report } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { keepFile } from "$src/storage/keptFiles";
  import DropZone from "$src/ui/DropZone.svelte";

  import BookFields from "./BookFields.svelte";
  import Downloads from "./Downloads.svelte";
  import MazeFields from "./MazeFields.svelte";
  import { type Changes, forDetail } from "./options";
  import Pager from "./Pager.svelte";
  import { Proof } from "./proof.svelte";

  const proof = new Proof(address().options);
  onDestroy(() => proof.close());

  const { options, choices, page, problem } = $derived(proof);
  const choose = (changes: Changes): void => proof.choose(changes);

  function onmask(file: File): void {
    keepFile(file).then((mask) => choose({ ...forDetail(options), mask }), report);
  }

  function onkey({ key }: KeyPress): Flow {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return "ignored";
    proof.turnBy(key === "ArrowLeft" ? -1 : 1);
    return "stay";
  }
</script>

<Page {onkey} keys={() => [{ keys: "← →", description: "Turn the page" }]}>
  {#snippet help()}
    <p>
      Choose the patterns and the difficulty, and download the booklet as a PDF. Level 1 suits a
      child of four, and level 10 a patient adult. Every maze is measured, so each level really is
      harder than the last.
    </p>
    <p>
      A maze can have the shape of a heart, of a name, or of the dark part of your own picture. The
      picture never leaves this device.
    </p>
    <p>The address holds all your choices but the picture, so a link gives the same booklet.</p>
  {/snippet}

  <div class="layout">
    <section class="desk" aria-label="Preview" aria-busy={proof.isBusy}>
      {#if page}
        <img
          src={svgUrl(page.svg)}
          alt={page.name}
          class={{ faded: problem, stale: proof.isBusy }}
          style:--ratio={page.size[0] / page.size[1]}
        />
      {:else if !problem}
        <p class="muted" role="status">Loading…</p>
      {/if}
    </section>
    {#if problem}<p class="problem card" role="alert">{problem}</p>{/if}

    {#if page}
      <div class="pager">
        <Pager
          noun="Page"
          number={page.number}
          count={page.pageCount}
          onstep={(by) => proof.turnBy(by)}
          onjump={(number) => proof.turnTo(number)}
        />
      </div>
    {/if}

    {#if choices}
      <div class="panel stack">
        <Downloads {proof} />
        <div class="fields">
          <MazeFields {options} {choices} {choose} {onmask} />
          <BookFields {options} {choices} {choose} count={page?.mazeCount} />
        </div>
      </div>
    {/if}
  </div>
</Page>

<DropZone prompt="Drop a picture to give the mazes its shape" onfile={onmask} />

<style>
  .layout {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    width: min(100%, 40rem);
    margin-inline: auto;
    padding: 0 var(--margin) var(--margin);
  }

  /* The page stays in sight while the fields are scrolled. */
  .desk {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    place-items: center;
    height: 44svh;
    margin-inline: calc(-1 * var(--margin));
    padding: clamp(0.5rem, 2vh, 1.25rem);
    background: var(--well);
    container-type: size;
  }

  /* A phone's keyboard needs the room. */
  .layout:has(.fields :global(input:focus)) .desk {
    position: static;
  }

  img {
    width: min(100cqw, 100cqh * var(--ratio));
    aspect-ratio: var(--ratio);
    border-radius: 3px;
    box-shadow: var(--shadow);
  }

  /* Only a slow page dims the old one, so that quick changes do not flicker. */
  .stale {
    opacity: 0.55;
    transition: opacity 0.2s 0.3s;
  }

  .faded {
    opacity: 0.25;
  }

  /* It must be seen even when the preview has given way to a keyboard. */
  .problem {
    position: fixed;
    inset: var(--bar) var(--margin) auto;
    z-index: 2;
    max-width: 26rem;
    margin-inline: auto;
    box-shadow: var(--shadow-high);
    color: var(--bad);
    font-weight: 650;
    text-align: center;
  }

  .fields {
    display: grid;
    align-items: start;
    gap: 0.75rem;
  }

  @media (aspect-ratio > 1.15) and (width >= 34rem) {
    /* The panel scrolls by itself here. */
    .layout {
      display: grid;
      grid-template: "desk panel" minmax(0, 1fr) "pager panel" auto / minmax(0, 1fr) min(
          24rem,
          54%
        );
      column-gap: var(--margin);
      width: min(100%, 90rem);
      height: calc(100dvh - var(--bar));
    }

    .desk {
      grid-area: desk;
      height: auto;
      margin: 0;
      border-radius: var(--radius-large);
    }

    .problem {
      position: static;
      grid-area: desk;
      align-self: center;
    }

    .pager {
      grid-area: pager;
    }

    /* The padding leaves room for focus rings, which scrolling would cut off. */
    .panel {
      grid-area: panel;
      margin: -0.375rem;
      padding: 0.375rem;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }

  @media (aspect-ratio > 1.15) and (width >= 76rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr) 45rem;
    }

    .fields {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
