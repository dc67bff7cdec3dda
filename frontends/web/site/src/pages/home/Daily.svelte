<!-- Links to the puzzles of the day, by the date where the player is. -->
<script lang="ts">
  import Grid from "@lucide/svelte/icons/layout-grid";
  import Route from "@lucide/svelte/icons/route";

  import { link } from "$src/shell/address.svelte";
  import Button from "$src/ui/Button.svelte";

  let today = $state(new Date());
  const day = $derived(
    [today.getFullYear(), today.getMonth() + 1, today.getDate()]
      .map((part) => String(part).padStart(2, "0"))
      .join("-"),
  );
</script>

<!-- The page may have been left open overnight. -->
<svelte:document onvisibilitychange={() => (today = new Date())} />

<section class="card" aria-labelledby="daily">
  <time datetime={day}>
    <span>{today.toLocaleDateString("en", { month: "short" })}</span>
    {today.getDate()}
  </time>
  <div>
    <h2 id="daily">Puzzles of the day</h2>
    <p class="muted">Everyone gets the same two.</p>
  </div>
  <div class="row">
    <Button icon={Route} href={link("maze", { day })}>Today's maze</Button>
    <Button icon={Grid} href={link("slide", { day })}>Today's slide</Button>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.75rem;
    border-radius: 1.5rem;
    box-shadow: var(--shadow);
  }

  time {
    width: 3.25rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--accent-soft);
    font: 600 1.5rem / 1.4 var(--font-display);
    text-align: center;
  }

  span {
    display: block;
    background: var(--accent);
    color: var(--on-accent);
    font:
      700 0.6875rem / 1.7 Figtree,
      sans-serif;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  h2 {
    font-size: 1.25rem;
  }

  .row {
    grid-column: 1 / -1;
    font-size: 0.9375rem;
  }
</style>
