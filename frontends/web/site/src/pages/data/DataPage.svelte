<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import PackageOpen from "@lucide/svelte/icons/package-open";
  import Upload from "@lucide/svelte/icons/upload";

  import { Data, type DataFile, type DataReport } from "$generated/engine";
  import { report, tell } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { files } from "$src/storage/files.svelte";
  import { download, pickFiles } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import ConfirmDialog from "$src/ui/ConfirmDialog.svelte";
  import Dialog from "$src/ui/Dialog.svelte";
  import DropZone from "$src/ui/DropZone.svelte";

  import { importFiles, zipOfEverything } from "./archive";
  import FileGroup from "./FileGroup.svelte";
  import ImportReport from "./ImportReport.svelte";
  import KeptPictures from "./KeptPictures.svelte";
  import { sizeInWords, titleOf } from "./kinds";

  let groups = $state.raw(Data.groups());
  let imported = $state.raw<DataReport>();
  let toDelete = $state.raw<DataFile>();
  let isImporting = $state(false);

  const all = $derived(groups.flatMap((group) => group.files));
  const bytes = $derived(all.reduce((sum, file) => sum + file.bytes, 0));

  function refresh(): void {
    groups = Data.groups();
  }

  /** Does something to the files, reports any error, and lists them again. */
  async function attempt(action: () => unknown): Promise<void> {
    try {
      await files.refreshClaims();
      await action();
    } catch (error) {
      report(error);
    }
    refresh();
  }

  function downloadAll(): void {
    attempt(async () => download("parlour-data.zip", await zipOfEverything()));
  }

  function downloadOne({ key }: DataFile): void {
    attempt(() => download(key.slice(key.lastIndexOf("/") + 1), Data.read(key)));
  }

  async function take(chosen: File[]): Promise<void> {
    isImporting = true;
    await attempt(async () => (imported = await importFiles(chosen)));
    isImporting = false;
  }

  function use(file: DataFile): void {
    attempt(() => {
      Data.putInUse(file.key);
      tell(`It is now in use. The one from before is kept as ${file.name}.`);
    });
  }

  function remove({ key }: DataFile): void {
    toDelete = undefined;
    attempt(() => Data.delete(key));
  }
</script>

<svelte:window onstorage={refresh} />

<Page>
  {#snippet help()}
    <p>
      <strong>Download everything</strong> gives you one zip. Import it in another browser, or unzip it
      into the data folder of Parlour's terminal program.
    </p>
    <p>
      <strong>Import</strong> takes such a zip, a zip of the terminal's data folder, or single files:
      saves, replays, levels, scores, records, trees and tables. You can also drop them on this page.
    </p>
    <p>
      An import replaces nothing. Scores and records are merged. If two different files have the
      same name, both are kept.
    </p>
  {/snippet}

  <div class="data">
    <section class="top card">
      <div>
        <h2>It all stays on this device</h2>
        <p class="muted">
          Your saves, scores, levels and animals are kept in this browser, and nowhere else.
          Download them to keep them safe, or to take them with you.
        </p>
      </div>
      <div class="stack">
        <div class="row">
          <Button icon={Download} look="primary" disabled={all.length === 0} onclick={downloadAll}>
            Download everything
          </Button>
          <Button icon={Upload} disabled={isImporting} onclick={() => pickFiles().then(take)}>
            {isImporting ? "Importing…" : "Import"}
          </Button>
        </div>
        {#if all.length > 0}
          <p class="label" role="status">
            {all.length}
            {all.length === 1 ? "file" : "files"} · {sizeInWords(bytes)}
          </p>
        {/if}
      </div>
    </section>

    <div class="groups">
      {#each groups as group (group.kind)}
        <FileGroup
          {group}
          ondownload={downloadOne}
          ondelete={(it) => (toDelete = it)}
          onuse={use}
        />
      {:else}
        <div class="empty">
          <PackageOpen size="4rem" strokeWidth={1.25} aria-hidden="true" />
          <h2>Nothing is stored yet</h2>
          <p>What you save in any game will be listed here.</p>
          <Button href="#/">Choose a game</Button>
        </div>
      {/each}
    </div>
    <KeptPictures />
  </div>
</Page>

<DropZone prompt="Drop a zip or files to import them" onfile={(_, chosen) => take(chosen)} />

{#if imported}
  <Dialog title="Import" onclose={() => (imported = undefined)}>
    <ImportReport report={imported} />
  </Dialog>
{/if}

{#if toDelete}
  {const file = $derived(toDelete)}
  <ConfirmDialog
    title="Delete this file?"
    onclose={() => (toDelete = undefined)}
    action="Delete"
    onconfirm={() => remove(file)}
  >
    <strong>{titleOf(file)}</strong> will be gone for good, unless you have downloaded it.
  </ConfirmDialog>
{/if}

<style>
  .data {
    width: min(100%, 72rem);
    margin-inline: auto;
    padding: 0.25rem var(--margin) 4rem;
  }

  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1rem 2.5rem;
    margin-bottom: 1rem;
    padding: clamp(1rem, 3vw, 2rem);
    background: linear-gradient(120deg, var(--accent-soft), var(--card) 75%);

    > :first-child {
      flex: 100 1 20rem;
    }

    > .stack {
      flex: 1 1 auto;
      text-align: center;
    }

    h2 {
      margin-bottom: 0.5rem;
      font-size: clamp(1.375rem, 3vw, 2rem);
    }
  }

  .groups {
    columns: 20rem;
    column-gap: 1rem;
  }

  .empty {
    display: grid;
    justify-items: center;
    column-span: all;
    gap: 0.75rem;
    padding-block: clamp(1.5rem, 10vh, 6rem);
    color: var(--muted);
    text-align: center;

    h2 {
      color: var(--ink);
    }
  }
</style>
