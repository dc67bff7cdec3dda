<!-- Lets the player delete the photos and mazes that the browser has kept. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash";

  import { report } from "$src/shell/notices.svelte";
  import { countKeptFiles, forgetKeptFiles } from "$src/storage/keptFiles";
  import Button from "$src/ui/Button.svelte";

  let count = $state(0);

  async function refresh(): Promise<void> {
    count = await countKeptFiles();
  }
  refresh();
</script>

{#if count > 0}
  <section class="card">
    <p>
      This browser also keeps <strong>{count === 1 ? "a copy" : `${count} copies`}</strong> of the photos
      and mazes that you have opened. They are not in the zip.
    </p>
    <Button icon={Trash} onclick={() => forgetKeptFiles().then(refresh, report)}>
      Delete the copies
    </Button>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.75rem 1.5rem;
  }

  p {
    flex: 1 1 18rem;
  }
</style>
