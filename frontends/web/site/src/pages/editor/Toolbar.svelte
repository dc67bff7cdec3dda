<!-- Undoing, the mirror, and looking around the map. -->
<script lang="ts">
  import Mirror from "@lucide/svelte/icons/carets-to-axis-dashed-vertical";
  import Hand from "@lucide/svelte/icons/hand";
  import Redo from "@lucide/svelte/icons/redo-2";
  import Undo from "@lucide/svelte/icons/undo-2";
  import ZoomIn from "@lucide/svelte/icons/zoom-in";
  import ZoomOut from "@lucide/svelte/icons/zoom-out";

  import type { EditorCommand, EditorView } from "$generated/pacman";
  import type { Camera } from "$src/boards/camera.svelte";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    view: EditorView;
    camera: Camera;
    isPanning: boolean;
    onpan: () => void;
    send: (command: EditorCommand) => void;
  }

  const { view, camera, isPanning, onpan, send }: Props = $props();
</script>

<div>
  <Button label="Undo" icon={Undo} disabled={!view.canUndo} onclick={() => send("undo")} />
  <Button label="Redo" icon={Redo} disabled={!view.canRedo} onclick={() => send("redo")} />
  <Button label="Mirror" icon={Mirror} isOn={view.isMirroring} onclick={() => send("mirror")} />
  <Button
    label="Zoom out"
    icon={ZoomOut}
    disabled={camera.showsAll}
    onclick={() => camera.zoomOut()}
  />
  <Button
    label="Zoom in"
    icon={ZoomIn}
    disabled={!camera.canZoomIn}
    onclick={() => camera.zoomIn()}
  />
  <Button
    label="Move the map"
    icon={Hand}
    isOn={isPanning}
    disabled={camera.showsAll}
    onclick={onpan}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: min(0.375rem, 1%);
  }
</style>
