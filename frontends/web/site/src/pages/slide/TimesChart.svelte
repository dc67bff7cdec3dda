<!-- Each solve's time as a dot, with lines through a short and a long average. -->
<script lang="ts">
  import type { SolveRow } from "$generated/slide";

  const { solves }: { solves: SolveRow[] } = $props();

  const COUNTS = [5, 12, 100];

  // Among many solves, the average of 5 is only noise.
  const areMany = $derived(solves.length > 150);
  const [short, long] = $derived(areMany ? [1, 2] : [0, 1]);
  const slowest = $derived(solves.reduce((most, solve) => Math.max(most, solve.seconds), 0.01));

  function point(index: number, seconds: number): string {
    return `${(index + 0.5) / solves.length} ${1 - seconds / slowest}`;
  }

  function line(which: number): string {
    const points = solves.flatMap(({ averages }, index) => {
      const seconds = averages[which] ?? null;
      return seconds === null ? [] : [point(index, seconds)];
    });
    return points.length > 0 ? `M${points.join("L")}` : "";
  }

  const dots = $derived(solves.map(({ seconds }, index) => `M${point(index, seconds)}h0`).join(""));
</script>

<figure class="card">
  <div class="scale" aria-hidden="true">
    {#each [1, 0.5, 0] as share (share)}<span>{(slowest * share).toFixed(1)} s</span>{/each}
  </div>
  <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label="A chart of the times">
    <path class="grid" d="M0 0h1M0 0.5h1M0 1h1" />
    <path class={["dots", { many: areMany }]} d={dots} />
    <path class="short" d={line(short)} />
    <path class="long" d={line(long)} />
  </svg>
  <figcaption>
    <span class="dots">Each solve</span>
    <span class="short">Average of {COUNTS[short]}</span>
    <span class="long">Average of {COUNTS[long]}</span>
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.75rem 0.5rem;
    margin: 0;
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin-block: -0.5em;
    line-height: 1;
    text-align: right;
  }

  svg {
    width: 100%;
    height: clamp(7rem, 26vh, 15rem);
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--colour);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .grid {
    --colour: var(--line);
    stroke-width: 1;
  }

  .dots {
    --colour: var(--muted);
    stroke-width: 6;
  }

  .many {
    stroke-width: 3;
  }

  .short {
    --colour: var(--accent);
  }

  .long {
    --colour: light-dark(var(--blue), #8fb0ff);
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    justify-content: center;
    gap: 0 1rem;

    span::before {
      content: "● ";
      color: var(--colour);
    }
  }
</style>
