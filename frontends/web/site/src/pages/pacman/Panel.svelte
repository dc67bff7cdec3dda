<!-- The score, the lives and the ghosts. It is a strip over the maze, or a column beside it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { PacmanPanel, PacmanSprite } from "$generated/pacman";
  import PacmanIcon from "$src/boards/PacmanIcon.svelte";

  import GhostLine from "./GhostLine.svelte";

  interface Props {
    panel: PacmanPanel;
    /** Whether the ghosts are listed even where room is short. */
    showsGhosts: boolean;
    /** The buttons. */
    children: Snippet;
  }

  const { panel, showsGhosts, children }: Props = $props();

  const LIFE: PacmanSprite = {
    kind: "pacman",
    heading: "right",
    mouth: 0.2,
    isChewing: false,
    isShielded: false,
  };

  // The panel is a new object in each frame, and an icon should be painted only when it changes.
  const fruit = $derived(panel.fruit);
</script>

<section aria-label="The game so far">
  <dl>
    <div class="score">
      <dt class="label">Score</dt>
      <dd>{panel.score}</dd>
    </div>
    {#if panel.best !== null}
      <div class="best">
        <dt class="label">Best</dt>
        <dd>{panel.best}</dd>
      </div>
    {/if}
    <div>
      <dt class="label">Lives</dt>
      <dd><PacmanIcon sprite={LIFE} />{panel.lives}</dd>
    </div>
    <div>
      <dt class="label">Level</dt>
      <dd><PacmanIcon sprite={{ kind: "fruit", fruit }} />{panel.levelNumber}</dd>
    </div>
  </dl>

  <div class="level">
    <h2>{panel.levelTitle || "Your level"}</h2>
    {#if panel.credit}<p class="muted credit"><bdi>{panel.credit}</bdi></p>{/if}
    <progress aria-label="Pellets eaten" value={panel.pelletsEaten} max={panel.pellets}></progress>
    <p class="muted">{panel.difficulty} · Seed {panel.seed}</p>
  </div>

  <ul class={{ wanted: showsGhosts }}>
    {#each panel.ghosts as { name, label, state } (name)}
      <GhostLine {name} {label} {state} />
    {/each}
  </ul>

  {#if panel.isGodMode}<p class="god label">God mode</p>{/if}
  <div class="buttons">{@render children()}</div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem var(--gap);
    padding: 0.25rem 0.375rem 0.25rem 0.625rem;
  }

  dl {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
    gap: var(--gap);

    > div {
      flex: 1 1 auto;
    }
  }

  dd {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-size: 1.1875rem;
    font-variant-numeric: tabular-nums;
    font-weight: 750;
    line-height: 1.15;
  }

  /* This is wide enough that the others need not move as the score grows. */
  .score,
  .best {
    min-width: 4.25rem;
  }

  .score dd {
    color: var(--gold);
  }

  .level,
  ul:not(.wanted) {
    display: none;
  }

  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    order: 1;
    width: 100%;
    margin: 0;
    padding: 0;
    column-gap: var(--gap);
    font-size: 0.875rem;
  }

  .god {
    order: 2;
    width: 100%;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--on-accent);
    text-align: center;
  }

  .buttons {
    display: flex;
    gap: 0.125rem;
  }

  @media (aspect-ratio > 1.15) {
    section {
      flex-flow: column nowrap;
      align-items: stretch;
      justify-content: center;
      gap: 0.75rem;
      width: clamp(9.75rem, 17vw, 16rem);
      overflow: hidden;
    }

    dl {
      display: grid;
      flex: none;
      grid-template-columns: 1fr 1fr;
    }

    .score,
    .best {
      grid-column: span 2;
    }

    .score dd {
      font-size: 1.75rem;
    }

    ul {
      grid-template-columns: 1fr;
    }

    .buttons {
      order: 3;

      > :global(:last-child) {
        flex: 1;
      }
    }
  }

  @media (aspect-ratio > 1.15) and (height >= 32rem) {
    section {
      gap: min(2rem, 2.6vh);
    }

    dl {
      row-gap: min(1rem, 1.2vh);
    }

    dd {
      font-size: 1.5rem;
    }

    .score dd {
      font-size: min(3rem, 3.4vw);
    }

    .level,
    ul:not(.wanted) {
      display: grid;
    }

    .level,
    ul {
      gap: min(0.5rem, 0.8vh);
      font-size: 1rem;
    }

    .credit {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    h2 {
      overflow: hidden;
      font-size: 1.375rem;
      line-height: 1.3;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    progress {
      width: 100%;
      height: 0.375rem;
    }
  }
</style>
