<!-- How far Python has got, the first time that a bot needs it. -->
<script lang="ts">
  import ProgressBar from "$src/ui/ProgressBar.svelte";
  import type { Loading } from "./sandbox/sandbox";

  const { loading }: { loading: Loading } = $props();
</script>

{#if loading.step === "fetching"}
  <ProgressBar
    label="Fetching Python, for the first run only"
    fraction={loading.fraction}
    figure="{Math.floor(100 * loading.fraction)}%"
  />
{:else}
  <ProgressBar label="Starting Python, which takes a few seconds" />
{/if}
