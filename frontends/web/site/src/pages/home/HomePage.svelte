<script lang="ts" module>
  /** How far down each visit was scrolled. The browser would go back there before the page is drawn. */
  const scrolled = new Map<string, number>();
</script>

<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { onMount } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";

  import { address } from "$src/shell/address.svelte";
  import { report } from "$src/shell/notices.svelte";
  import { hasUpdate, update } from "$src/shell/offline.svelte";
  import Page from "$src/shell/Page.svelte";
  import Button from "$src/ui/Button.svelte";

  import Card from "./Card.svelte";
  import Daily from "./Daily.svelte";
  import Preview from "./Preview.svelte";

  const GAMES = {
    pacman: "Eat the dots and outwit four ghosts, each with a mind of its own.",
    slide: "Put the picture back together, or play on a photo of your own.",
    maze: "Find the way out, or watch a maze being made and solved.",
    animals: "Think of an animal. The owl guesses it, or learns it.",
    solve: "Photograph any maze, and see the way through.",
  };

  const WORKSHOP = {
    print: "Make a booklet of mazes to print: round, woven, or shaped like a name.",
    bots: "Write a player in Python or JavaScript, watch it, and have it graded.",
    editor: "Paint a Pac-Man maze, and send it to a friend as a link.",
    navigate: "See a program cross a maze without ever moving left.",
    mouse: "A robot mouse explores a maze, then races to its centre.",
  };

  let isPlaying = $derived(!prefersReducedMotion.current);

  const { visit } = address();
  onMount(() => scrollTo({ top: scrolled.get(visit) ?? 0 }));
</script>

<svelte:window onscroll={() => scrolled.set(visit, scrollY)} />

{#snippet cards(texts: Record<string, string>)}
  {#each Object.entries(texts) as [name, text] (name)}
    <Card {name} {text} {isPlaying}>
      {#snippet children(seconds)}<Preview {name} {seconds} />{/snippet}
    </Card>
  {/each}
{/snippet}

<Page>
  {#snippet bar()}
    {#if hasUpdate()}
      <Button look="primary" onclick={() => update().catch(report)}>Update</Button>
    {/if}
    <Button
      label={isPlaying ? "Pause the previews" : "Play the previews"}
      icon={isPlaying ? Pause : Play}
      look="bare"
      onclick={() => (isPlaying = !isPlaying)}
    />
  {/snippet}

  <div class="home">
    <div class="welcome">
      <h1>Five classics to <em>play</em>, <em>solve</em> and <em>program</em>.</h1>
      <p class="muted">
        There is nothing to install and nobody to sign in to, and it works offline.
      </p>
    </div>

    <div class="daily"><Daily /></div>

    <section class="games">
      <h2 class="unseen">Play</h2>
      {@render cards(GAMES)}
    </section>

    <section class="workshop">
      <h2>Make and program</h2>
      {@render cards(WORKSHOP)}
    </section>

    <footer class="muted">
      <p>
        Your saves, photos and code stay on this device. <a href="#/data">Your data</a> lets you download
        or delete them.
      </p>
      <p>
        Pac-Man here is an unaffiliated tribute, with its own mazes, art and sound. Parlour is free
        software, built with <a href="./licences.txt">these libraries</a>.
      </p>
    </footer>
  </div>
</Page>

<style>
  .home {
    --space: clamp(0.75rem, 2vw, 1.25rem);
    display: grid;
    grid-template: "welcome" "games" "daily" "workshop" "footer" / minmax(0, 1fr);
    gap: var(--space);
    width: min(100%, 84rem);
    margin-inline: auto;
    padding: 0 max(var(--margin), 2.5vw) 2rem;
  }

  .welcome {
    display: grid;
    grid-area: welcome;
    align-content: center;
    gap: 0.5rem;
    padding-block: clamp(0.25rem, 2vh, 1.5rem) 0.25rem;

    p {
      font-size: clamp(0.9375rem, 2vw, 1.1875rem);
    }
  }

  h1 {
    font-size: clamp(1.875rem, min(4.6vw, 8vh), 3.25rem);
    letter-spacing: -0.025em;
    text-wrap: balance;
  }

  em {
    --hue: 35;
    color: light-dark(oklch(0.56 0.17 var(--hue)), oklch(0.8 0.13 var(--hue)));
    font-style: normal;

    &:nth-child(2) {
      --hue: 185;
    }

    &:nth-child(3) {
      --hue: 290;
    }
  }

  .daily {
    grid-area: daily;
    align-self: center;
  }

  section {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    gap: var(--space);
  }

  .games {
    grid-area: games;
    grid-template-areas: "pacman pacman" "slide maze" "animals solve";
  }

  .workshop {
    grid-area: workshop;
    grid-template-areas: "title title" "print print" "bots editor" "navigate mouse";

    h2 {
      grid-area: title;
      margin-top: 1.25rem;
      font-size: clamp(1.5rem, 3vw, 2rem);
    }
  }

  footer {
    grid-area: footer;
    margin-top: 1.5rem;
    font-size: 0.875rem;
    text-align: center;
  }

  @media (width >= 46rem) {
    .home {
      grid-template:
        "welcome daily" "games games" "workshop workshop" "footer footer" / minmax(0, 1fr)
        auto;
    }

    .games {
      grid-template-areas: "pacman pacman slide maze" "pacman pacman animals solve";

      > :global(a:first-of-type) {
        --preview-growth: 1;
      }
    }

    .workshop {
      grid-template-areas:
        "title title title title title title"
        "print print print bots bots bots"
        "editor editor navigate navigate mouse mouse";
    }
  }

  @media (width >= 64rem) {
    .workshop {
      grid-template-areas: "title title title title title" "print bots editor navigate mouse";
    }
  }
</style>
