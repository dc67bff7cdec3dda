<!-- Switches a board between showing the whole maze and following its robot closely. -->
<script lang="ts">
  import ZoomIn from "@lucide/svelte/icons/zoom-in";

  import type { Setting } from "../storage/setting.svelte";
  import Button from "./Button.svelte";

  const { zoom }: { zoom: Setting<"whole" | "close"> } = $props();
  const isClose = $derived(zoom.value === "close");
</script>

<Button
  label="Follow closely"
  icon={ZoomIn}
  look={isClose ? "plain" : "bare"}
  isOn={isClose}
  onclick={() => (zoom.value = isClose ? "whole" : "close")}
/>
