<script lang="ts">
  import { address, go } from "$src/shell/address.svelte";
  import { sentence } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { keepFile, keptFile } from "$src/storage/keptFiles";
  import DropZone from "$src/ui/DropZone.svelte";

  import Solution from "./Solution.svelte";
  import Welcome from "./Welcome.svelte";

  const here = address();
  const { options } = here;

  /** Each file has its own place in the history, so Back returns to the one before. */
  async function onfile(file: File): Promise<void> {
    const key = await keepFile(file);
    if (address() === here) go("solve", { file: key });
  }
</script>

<Page>
  {#snippet help()}
    <p>
      Parlour finds the maze in a photo, a drawing or some text, and draws the shortest route
      through it. For a photo, lay the page flat in even light, and get the whole outer wall in.
    </p>
    <p>
      To move an end, choose “Set start” or “Set goal”, and then touch the maze. Pinch or turn the
      mouse's wheel to zoom. With a keyboard, press Tab until the maze has a cross on it. The arrows
      move the cross, <kbd>+</kbd> and <kbd>-</kbd> zoom, and Enter puts the end there.
    </p>
    <p>Your picture never leaves this device.</p>
  {/snippet}

  {#if options.file === undefined}
    <Welcome {onfile} />
  {:else}
    {#await keptFile(options.file) then file}
      <Solution {file} {options} />
    {:catch error}
      <Welcome {onfile} problem={sentence(error)} />
    {/await}
  {/if}
</Page>

<DropZone prompt="Drop a maze to solve it" {onfile} takesText />
