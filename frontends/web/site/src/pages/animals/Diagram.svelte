<!-- A tree as cards and branches, which can be dragged and zoomed. It follows the chosen node. -->
<script lang="ts">
  import Locate from "@lucide/svelte/icons/locate-fixed";
  import Minus from "@lucide/svelte/icons/minus";
  import Plus from "@lucide/svelte/icons/plus";
  import { select } from "d3-selection";
  import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
  import { onMount, untrack } from "svelte";

  import type { TreeNode } from "$generated/animals";
  import Button from "$src/ui/Button.svelte";

  import Branch from "./Branch.svelte";
  import Card from "./Card.svelte";
  import { frame, layOut } from "./layout";
  import { rem } from "./rem";

  interface Props {
    nodes: TreeNode[];
    /** Whether to light the way to the chosen node. */
    hasPath?: boolean;
    ontouch?: (node: TreeNode) => void;
  }

  const { nodes, hasPath = true, ontouch }: Props = $props();

  const ZOOM_STEP = 1.4;
  const placed = $derived(layOut(nodes));
  const path = $derived(nodes.filter(({ isOnPath }) => isOnPath && hasPath));
  const words = $derived(
    path.map(({ text, answer }) => (answer === null ? text : `${answer ? "Yes" : "No"}. ${text}`)),
  );

  let viewport: HTMLElement;
  let width = $state(0);
  let height = $state(0);
  let camera = $state.raw(zoomIdentity);
  /** Whether the camera should glide. It must not lag behind a finger, nor fly in at the start. */
  let glides = $state(false);
  let chosenScale: number | undefined;

  const gestures = zoom<HTMLElement, unknown>()
    .scaleExtent([0.12, 5])
    .clickDistance(6)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent && transform.k !== camera.k) chosenScale = transform.k;
      glides = !sourceEvent && camera !== zoomIdentity;
      camera = transform;
    });

  // A double tap is left to the cards, where it folds a branch.
  onMount(() => void select(viewport).call(gestures).on("dblclick.zoom", null));

  function follow(): void {
    if (width === 0 || height === 0) return;
    const { x, y, scale } = frame(placed, { width, height }, rem() / 16, chosenScale);
    untrack(() => gestures.transform(select(viewport), zoomIdentity.translate(x, y).scale(scale)));
  }
  $effect(follow);

  function zoomBy(factor: number): void {
    gestures.scaleBy(select(viewport), factor);
    chosenScale = camera.k;
  }

  function recentre(): void {
    chosenScale = undefined;
    follow();
  }
</script>

<div
  class="viewport"
  role="img"
  aria-label={["A drawing of the tree.", ...words].join(" ")}
  bind:this={viewport}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <div
    class={["world", { glides }]}
    style:transform="translate({camera.x}px, {camera.y}px) scale({camera.k})"
  >
    {#each placed as { node, x, y, reach } (node.key)}
      {const isLit = $derived(hasPath && node.isOnPath)}
      <div class={["node", { lit: isLit }]} style:translate="{x}px {y}px">
        {#if reach !== undefined}<Branch {reach} isYes={node.answer === true} {isLit} />{/if}
        <Card {node} {isLit} isTop={reach === undefined} {ontouch} />
      </div>
    {/each}
  </div>
</div>

<div class="tools">
  <Button label="Zoom out" icon={Minus} class="zoom" onclick={() => zoomBy(1 / ZOOM_STEP)} />
  <Button label="Zoom in" icon={Plus} class="zoom" onclick={() => zoomBy(ZOOM_STEP)} />
  <Button label="Centre the tree" icon={Locate} onclick={recentre} />
</div>

<style>
  .viewport {
    --glide: 0.55s var(--ease);
    --lit: light-dark(#e09b00, var(--gold));
    position: absolute;
    inset: 0;
    overflow: clip;
    background: radial-gradient(var(--line) 1px, transparent 1.5px) 0 0 / 1.5rem 1.5rem;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .world,
  .node {
    position: absolute;
    transform-origin: 0 0;
  }

  .glides {
    transition: transform var(--glide);
  }

  .node {
    transition: translate var(--glide);
  }

  .lit {
    z-index: 1;
  }

  .tools {
    position: absolute;
    top: var(--gap);
    right: var(--gap);
    display: flex;
    gap: 0.25rem;
  }

  /* In a small panel they would hide the tree, and two fingers can zoom. */
  @container (width < 30rem) {
    @media (pointer: coarse) {
      .tools :global(.zoom) {
        display: none;
      }
    }
  }
</style>
