<!-- The editor's less common tools: those that change the whole map, its details, and its file. -->
<script lang="ts">
  import CircleOff from "@lucide/svelte/icons/circle-off";
  import Dices from "@lucide/svelte/icons/dices";
  import Download from "@lucide/svelte/icons/download";
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import Grip from "@lucide/svelte/icons/grip";
  import LifeBuoy from "@lucide/svelte/icons/life-buoy";
  import Spline from "@lucide/svelte/icons/spline";

  import type { EditorBrush, EditorCommand, EditorView } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  import BrushButton from "./BrushButton.svelte";
  import type { DialogName } from "./Dialogs.svelte";

  interface Props {
    view: EditorView;
    wallPieces: EditorBrush[];
    run: (line: string) => void;
    send: (command: EditorCommand) => void;
    open: (dialog: DialogName) => void;
  }

  const { view, wallPieces, run, send, open }: Props = $props();

  // These change only when the level's do, so that drawing the page again spares what is being typed.
  const title = $derived(view.title);
  const author = $derived(view.author);
  const width = $derived(view.shape.width);
  const height = $derived(view.shape.height);

  function resize(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    run(`resize ${fields.get("rows")} ${fields.get("columns")}`);
  }
</script>

<div class="tools">
  <Button icon={Grip} onclick={() => run("auto")}>All pellets</Button>
  <Button icon={CircleOff} onclick={() => run("autoremove")}>No pellets</Button>
  <Button icon={Dices} onclick={() => run("generate")}>Random</Button>
  <Button icon={FilePlus} onclick={() => open("new")}>New</Button>
  <Button icon={FolderOpen} onclick={() => open("open")}>Open</Button>
  <Button icon={Download} onclick={() => open("share")}>Download</Button>
</div>

<details class="card">
  <summary>
    Name and title
    <small class="muted">{view.name ?? "Not saved yet"}</small>
  </summary>
  <div class="stack">
    <label>
      <span class="label">Title</span>
      <input value={title} onchange={({ currentTarget }) => run(`t ${currentTarget.value}`)} />
    </label>
    <label>
      <span class="label">Authors</span>
      <input
        value={author}
        placeholder="Ada <ada@example.com>"
        onchange={({ currentTarget }) => run(`a ${currentTarget.value}`)}
      />
    </label>
    <div class="row">
      <Button onclick={() => open("save")}>Save as…</Button>
    </div>
  </div>
</details>

<details class="card">
  <summary>Size <small class="muted">{view.shape.width} × {view.shape.height}</small></summary>
  <div class="stack">
    <form class="row" onsubmit={resize}>
      <label>
        <span class="label">Columns</span><input
          name="columns"
          type="number"
          required
          value={width}
        />
      </label>
      <label>
        <span class="label">Rows</span><input name="rows" type="number" required value={height} />
      </label>
      <Button type="submit">Resize</Button>
    </form>
  </div>
</details>

<details class="card" open={!view.isJoining || undefined}>
  <summary>Wall pieces <small class="muted">For exact control</small></summary>
  <div class="stack">
    <div class="pieces" role="group" aria-label="Wall pieces">
      {#each wallPieces as { name, shape, key, symbol } (symbol)}
        <BrushButton
          {name}
          {shape}
          {key}
          showsKey
          isChosen={symbol === view.brush}
          onclick={() => send({ pickBrush: symbol })}
        />
      {/each}
    </div>
    <Button icon={Spline} onclick={() => run("join")}>Join up the walls</Button>
  </div>
</details>

<Button icon={LifeBuoy} look="bare" onclick={() => run("recover")}>Recover unsaved work</Button>

<style>
  .tools {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--gap);

    > :global(.button) {
      flex-direction: column;
      gap: 0.125rem;
      padding: 0.5rem 0.25rem;
      font-size: 0.875rem;
    }
  }

  details {
    padding: 0;
    border-radius: var(--radius);

    > .stack {
      padding: 0 0.875rem 0.875rem;
    }
  }

  summary {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    min-height: var(--target);
    padding: 0 0.875rem;
    border-radius: inherit;
    font-weight: 650;
    white-space: nowrap;
    cursor: pointer;

    &::after {
      content: "";
      flex: none;
      width: 0.5rem;
      height: 0.5rem;
      border: solid var(--muted);
      border-width: 0 2px 2px 0;
      rotate: -45deg;
      transition: rotate 0.15s;
    }
  }

  [open] > summary::after {
    rotate: 45deg;
  }

  small {
    flex: 1;
    overflow: hidden;
    font-weight: 500;
    text-align: right;
    text-overflow: ellipsis;
  }

  label {
    display: grid;
    gap: 0.25rem;
  }

  form {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    align-items: end;
  }

  .pieces {
    --brush-text: 0.8125rem;
    display: grid;
    grid-template-columns: repeat(5, 1fr);
  }
</style>
