<!-- Printed pages, fanned out. Each comes to the front in turn. -->
<script lang="ts">
  import { svgUrl } from "$src/boards/svgPicture";

  const { pages, seconds }: { pages: string[]; seconds: number } = $props();

  const turns = $derived(Math.floor(seconds / 3) + 1);
</script>

{#each pages as svg, index (index)}
  {const side = $derived(((index + turns) % pages.length) - 1)}
  <img src={svgUrl(svg)} alt="" style:--side={side} style:z-index={side === 0 ? 1 : 0} />
{/each}

<style>
  img {
    position: absolute;
    height: 80cqh;
    border-radius: 2px;
    box-shadow: var(--shadow);
    translate: calc(var(--side) * 24cqw);
    rotate: calc(var(--side) * 9deg);
    scale: calc(1 - 0.14 * var(--side) * var(--side));
    transition: 0.6s var(--ease);
  }
</style>
