<!-- Lets the player touch a maze or a picture, and move the camera that looks at it. -->
<script lang="ts">
  import Scan from "@lucide/svelte/icons/scan";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";
  import type { Snippet } from "svelte";

  import Button from "../ui/Button.svelte";
  import type { Camera } from "./camera.svelte";
  import { type Handlers, listen } from "./gestures";

  interface Props extends Handlers {
    camera: Camera;
    /** Whether to offer zooming even when everything is already large. */
    alwaysZooms?: boolean;
    children: Snippet;
  }

  const { camera, alwaysZooms, children, ...handlers }: Props = $props();
</script>

<div
  class={["surface", { held: handlers.ondrag || !camera.showsAll, tappable: handlers.ontap }]}
  {@attach (element) => listen(element, camera, handlers)}
>
  {@render children()}
</div>

{#if alwaysZooms || camera.isCrowded || !camera.showsAll}
  <div class="zoom">
    <Button label="Zoom in" icon={ZoomIn} onclick={() => camera.zoomIn()} />
    {#if !camera.showsAll}
      <Button label="Zoom out" class="out" icon={ZoomOut} onclick={() => camera.zoomOut()} />
      <Button label="Show it all" icon={Scan} onclick={() => camera.showAll()} />
    {/if}
  </div>
{/if}

<style>
  .surface {
    position: absolute;
    inset: 0;
    border-radius: var(--radius-large);
    /* While there is nothing to drag, a finger scrolls the page. */
    touch-action: pan-y;
    user-select: none;
    -webkit-touch-callout: none;
  }

  .held {
    touch-action: none;
  }

  .tappable {
    cursor: crosshair;
  }

  .zoom {
    position: absolute;
    top: var(--gap);
    right: var(--gap);
    display: grid;
    gap: 0.25rem;
    opacity: 0.88;
  }

  /* Fingers can pinch, and one button fewer leaves more of a small screen for the maze. */
  @media (pointer: coarse) {
    .zoom :global(.out) {
      display: none;
    }
  }
</style>
