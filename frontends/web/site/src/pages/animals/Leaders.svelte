<!-- The turn, and the likeliest animals as bars that grow, shrink and overtake each other. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import { flip } from "svelte/animate";
  import { prefersReducedMotion } from "svelte/motion";

  import type { AnimalsPanel } from "$generated/animals";
  import Button from "$src/ui/Button.svelte";

  import { rem } from "./rem";

  type Props = Extract<AnimalsPanel, { kind: "leaders" }> & { ontoggle: () => void };

  const { turn, turns, leaders, ifHidden, ontoggle }: Props = $props();

  const MIN_ROW_REMS = 1.875;
  const ARROWS = { rising: "▲", steady: "", falling: "▼" };

  let height = $state(0);
  const rows = $derived(
    Math.max(1, Math.min(leaders.length, Math.floor(height / rem() / MIN_ROW_REMS))),
  );
</script>

<div class="leaders">
  <div class="turns">
    <strong>Turn {turn}</strong>
    <span aria-hidden="true">
      {#each { length: turns }, index (index)}<i class={{ used: index < turn }}></i>{/each}
    </span>
    <Button icon={ifHidden ? Eye : EyeOff} look="bare" onclick={ontoggle}>
      {ifHidden ? "Show" : "Hide"}
    </Button>
  </div>

  {#if ifHidden}
    <p class="hidden">{ifHidden}</p>
  {:else}
    <ol bind:clientHeight={height} style:--rows={rows}>
      {#each leaders.slice(0, rows) as { name, percent, barLength, trend } (name)}
        <li
          animate:flip={{ duration: prefersReducedMotion.current ? 0 : 500 }}
          style:--length={barLength}
        >
          <span class="trend {trend}" aria-hidden="true">{ARROWS[trend]}</span>
          <span class="name">{name}</span>
          <span class="track"><i></i></span>
          <span class="percent">{percent}</span>
        </li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .leaders {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1.5cqh;
    padding: clamp(0.5rem, 3cqmin, 1.5rem) clamp(0.875rem, 3cqw, 2rem);
    font-size: clamp(0.9375rem, 2.5cqmin, 1.1875rem);
    font-variant-numeric: tabular-nums;
  }

  .turns {
    display: grid;
    grid-template-columns: 4em 1fr auto;
    gap: 0.375em;
    margin: -0.375rem -0.5rem -0.375rem 0;
    align-items: center;

    span {
      display: flex;
      gap: 1%;
    }

    i {
      flex: 1;
      height: 0.5em;
      border-radius: 1em;
      background: var(--line);
      transition: background-color 0.3s;
    }

    .used {
      background: var(--accent);
    }
  }

  .hidden {
    place-self: center;
    color: var(--muted);
    text-align: center;
  }

  ol {
    display: grid;
    grid-auto-rows: min(3rem, 100% / var(--rows));
    margin: 0;
    padding: 0;
    overflow: hidden;
  }

  li {
    display: grid;
    grid-template-columns: 1em clamp(8em, 28%, 13em) 1fr 2.5em;
    align-items: center;
    gap: 0.375em;
    animation: arrive 0.5s var(--ease);
  }

  .trend {
    font-size: 0.625em;
  }

  .rising {
    color: var(--good);
  }

  .falling {
    color: var(--bad);
  }

  .name {
    overflow: hidden;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .track {
    height: 46%;
    border-radius: 1em;
    background: var(--well);

    /* The colour warms from violet to gold as the animal gets likelier. */
    i {
      display: block;
      width: calc(var(--length) * 100%);
      min-width: 0.5em;
      height: 100%;
      border-radius: inherit;
      background: oklch(calc(0.64 + var(--length) * 0.2) 0.17 calc(285 + var(--length) * 165));
      transition:
        width 0.5s var(--ease),
        background-color 0.5s;
    }
  }

  .percent {
    color: var(--muted);
    text-align: right;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      translate: 0 4rem;
    }
  }
</style>
