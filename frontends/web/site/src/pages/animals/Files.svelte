<!-- The dialog in which trees and tables are opened, chosen, removed and downloaded. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import Network from "@lucide/svelte/icons/network";
  import Table from "@lucide/svelte/icons/table";
  import Trash from "@lucide/svelte/icons/trash-2";
  import Upload from "@lucide/svelte/icons/upload";

  import { type AnimalFile, AnimalFiles } from "$generated/animals";
  import { address, go, link } from "$src/shell/address.svelte";
  import { report, tell } from "$src/shell/notices.svelte";
  import { download, pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import ConfirmDialog from "$src/ui/ConfirmDialog.svelte";
  import Dialog from "$src/ui/Dialog.svelte";
  import Select from "$src/ui/Select.svelte";

  interface Props {
    /** What to call the file that is being played with. */
    source: string;
    onopen: (file: File) => void;
    onclose: () => void;
  }

  const { source, onopen, onclose }: Props = $props();
  const { options } = address();

  const OWN_FILES: AnimalFile[] = [
    { name: "Your tree", isTable: false, options: {} },
    { name: "Your table", isTable: true, options: { smart: "" } },
  ];

  const list = AnimalFiles.list(options);
  let opened = $state.raw(list.opened);
  let format = $state(list.ownFormat);
  let toRemove = $state.raw<AnimalFile>();

  function isCurrent({ isTable, options: { tree, table } }: AnimalFile): boolean {
    return isTable === list.isTable && tree === options.tree && table === options.table;
  }

  function save(): void {
    onclose();
    try {
      const file = AnimalFiles.download(options, format);
      download(file.name, file.bytes);
      file.warnings.forEach((warning) => tell(`Note: ${warning}.`));
      file.free();
    } catch (error) {
      report(error);
    }
  }

  function remove(file: AnimalFile): void {
    AnimalFiles.remove(file.name, file.isTable);
    opened = opened.filter((other) => other !== file);
    toRemove = undefined;
    if (isCurrent(file)) go("animals", file.isTable ? { smart: "" } : {});
  }

  function setLearning(learns: boolean): void {
    go("animals", { table: options.table ?? "", ...(learns ? { learn: "" } : {}) });
  }
</script>

<Dialog title="Trees and tables" {onclose}>
  <ul>
    {#each [...OWN_FILES, ...opened] as file (link("", file.options))}
      {const Icon = $derived(file.isTable ? Table : Network)}
      <li>
        <a href={link("animals", file.options)} aria-current={isCurrent(file)} onclick={onclose}>
          <Icon size="1.15em" aria-hidden="true" /><span>{file.name}</span>
        </a>
        {#if opened.includes(file)}
          <Button
            label="Remove {file.name}"
            icon={Trash}
            look="bare"
            onclick={() => (toRemove = file)}
          />
        {/if}
      </li>
    {/each}
  </ul>

  {#if options.table !== undefined}
    <label>
      <input type="checkbox" checked={list.learns} onchange={() => setLearning(!list.learns)} />
      Save what each round teaches this table
    </label>
  {/if}

  <Button icon={Upload} onclick={() => pickFile().then(onopen)}>Open a tree or a table</Button>
  <p class="muted">
    A file that you open is copied into this browser. It never replaces your own tree or table.
  </p>

  <div class="download">
    <Select
      label="Download {source} as"
      choices={list.formats}
      value={format}
      onchange={(chosen) => (format = chosen)}
      nameOf={String}
    />
    <Button icon={Download} look="primary" onclick={save}>Download</Button>
  </div>
</Dialog>

{#if toRemove}
  {const file = $derived(toRemove)}
  <ConfirmDialog
    title="Remove {file.name}?"
    onclose={() => (toRemove = undefined)}
    action="Remove"
    onconfirm={() => remove(file)}
  >
    Whatever you have taught it here will be lost, unless you have downloaded it.
  </ConfirmDialog>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
  }

  a,
  label {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.625rem;
    min-width: 0;
    min-height: var(--target);
    padding: 0 0.75rem;
  }

  a {
    border-radius: var(--radius);
    color: inherit;
    font-weight: 650;
    text-decoration: none;

    &:hover {
      background: var(--well);
    }

    &[aria-current="true"] {
      background: var(--accent-soft);
      color: var(--accent);
    }
  }

  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .muted {
    font-size: 0.875rem;
  }

  .download {
    display: grid;
    gap: var(--gap);
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
