<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Dices from "@lucide/svelte/icons/dices";
  import Play from "@lucide/svelte/icons/play";
  import Save from "@lucide/svelte/icons/save";
  import Share from "@lucide/svelte/icons/share-2";
  import Terminal from "@lucide/svelte/icons/square-terminal";

  import { Editor, type EditorCommand, type Flow, type KeyPress } from "$generated/pacman";
  import { Camera } from "$src/boards/camera.svelte";
  import { Running } from "$src/engine/running.svelte";
  import { address, showOptions } from "$src/shell/address.svelte";
  import { sentence } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { files } from "$src/storage/files.svelte";
  import { remember, resume } from "$src/storage/session";
  import Button from "$src/ui/Button.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";
  import Status from "$src/ui/Status.svelte";

  import Brushes from "./Brushes.svelte";
  import CommandLine from "./CommandLine.svelte";
  import Dialogs, { type DialogName } from "./Dialogs.svelte";
  import Help from "./Help.svelte";
  import Invitation from "./Invitation.svelte";
  import MapBoard from "./MapBoard.svelte";
  import type { Dab } from "./strokes";
  import Toolbar from "./Toolbar.svelte";
  import Tools from "./Tools.svelte";
  import { tryLevel } from "./trial";
  import Workbench from "./Workbench.svelte";

  const { options } = address();
  const isScreenSmall = matchMedia("(width < 30rem), (height < 30rem)").matches;
  const editor = new Running(
    resume(
      (snapshot) => Editor.restore(snapshot, options),
      () => new Editor(options, isScreenSmall),
    ),
  );
  const view = $derived(editor.view);
  const choices = editor.game.choices();
  const camera = new Camera();

  let page: Page;
  let dialog = $state<DialogName>();
  let wantsToPan = $state(false);
  let showsCursor = $state(false);
  let hasBegun = $state(false);
  let canRecover = $state(false);
  /** Whether the last thing that the player did was to press Play in vain. */
  let wasPlayRefused = $state(false);
  let hasQuit = false;

  const isPanning = $derived(wantsToPan && !camera.showsAll);
  const isSaved = $derived(!view.isModified && Boolean(view.name && Editor.find(view.name)));
  const message = $derived.by(() => {
    if (wasPlayRefused) return { text: `${view.headline.text} first.`, tone: "bad" as const };
    if (view.advice) return { text: view.advice, tone: "notice" as const };
    return view.message && { ...view.message, text: sentence(view.message.text) };
  });

  // After `:q` the map is not brought back, since an empty snapshot cannot be restored.
  remember(() => (hasQuit ? "" : editor.game.snapshot()));
  $effect(() => showOptions(view.options));

  /** Learns which drafts other tabs have open, so that those are not recovered here. */
  async function lookForDrafts(): Promise<void> {
    await files.refreshClaims();
    canRecover = editor.act((game) => game.canRecover()) ?? false;
  }
  lookForDrafts();

  function send(command: EditorCommand): void {
    wasPlayRefused = false;
    editor.act((game) => game.apply(command));
  }

  function pick(command: EditorCommand): void {
    wantsToPan = false;
    send(command);
  }

  function onpaint(dab: Dab): void {
    [hasBegun, showsCursor] = [true, false];
    send({ paint: dab });
  }

  function paintAtCursor(): void {
    [hasBegun, showsCursor] = [true, true];
    send({ paint: { at: view.cursor, isErasing: false, isDrag: false } });
  }

  function run(line: string): void {
    wasPlayRefused = false;
    const outcome = editor.act((game) => game.run(line));
    hasQuit = outcome === "leave";
    if (outcome === "play") editor.act((game) => tryLevel(game.word()));
    if (outcome === "leave" || outcome === "help") page.follow(outcome);
    // On a phone, the map and the message may have been scrolled out of sight.
    scrollTo({ top: 0 });
  }

  function play(): void {
    if (view.isPlayable) run("play");
    else wasPlayRefused = true;
  }

  function save(): void {
    if (view.name) run("w");
    else dialog = "save";
  }

  function onopened(): void {
    wasPlayRefused = false;
    camera.showAll();
    scrollTo({ top: 0 });
  }

  /** The keys that people expect of any painting program. The terminal's editor has none of them. */
  const SHORTCUTS = new Map<string, () => void>([
    ["Ctrl-z", () => send("undo")],
    ["Ctrl-Z", () => send("redo")],
    ["Ctrl-y", () => send("redo")],
    ["Ctrl-s", save],
    ["Enter", paintAtCursor],
    ["+", () => camera.zoomIn()],
    ["=", () => camera.zoomIn()],
    ["-", () => camera.zoomOut()],
  ]);

  function onkey(key: KeyPress): Flow | undefined {
    const shortcut = SHORTCUTS.get(key.hasCtrl ? `Ctrl-${key.key}` : key.key);
    // While a shape is being stretched, Enter ends it.
    if (shortcut && !(view.advice && key.key === "Enter")) {
      shortcut();
      return "stay";
    }

    wasPlayRefused = false;
    const flow = editor.act((game) => game.press(key));
    if (flow === "stay" && !view.isCommandLineOpen) {
      [hasBegun, showsCursor] = [true, true];
      camera.keepInSight(view.cursor);
    }
    return flow;
  }
</script>

<svelte:window onfocus={lookForDrafts} onstorage={() => files.refreshClaims()} />

<Page bind:this={page} keys={() => editor.game.keys()} {onkey}>
  {#snippet bar()}
    <Button
      label="Type a command"
      icon={Terminal}
      look="bare"
      onclick={() => send("openCommandLine")}
    />
  {/snippet}

  {#snippet help()}<Help {choices} />{/snippet}

  <GameLayout panelHeight="18rem" isPanelAtTop>
    {#snippet board()}
      <MapBoard {view} {camera} {isPanning} {showsCursor} {onpaint} />

      {#if view.isCommandLineOpen}
        <CommandLine
          editor={editor.game}
          {choices}
          onrun={run}
          oncancel={() => send("closeCommandLine")}
        />
      {:else if !hasBegun && view.options.level && view.isPlayable}
        <Invitation text={view.title || "A level for you"}>
          <Button icon={Play} look="primary" onclick={play}>Play this level</Button>
          <Button onclick={() => (hasBegun = true)}>Edit</Button>
        </Invitation>
      {:else if !hasBegun && view.isBlank}
        <Invitation text="Drag to draw walls, or">
          <Button icon={Dices} onclick={() => run("generate")}>Random maze</Button>
          {#if canRecover}<Button onclick={() => run("recover")}>Recover</Button>{/if}
        </Invitation>
      {/if}
    {/snippet}

    {#snippet panel()}
      <div class="stack everyday">
        <Brushes things={choices.things} chosen={view.brush} send={pick} />
        <Tools {view} send={pick} />
        <Toolbar {view} {camera} {isPanning} onpan={() => (wantsToPan = !isPanning)} {send} />
        <Status
          message={message ?? view.headline}
          detail={message ? undefined : view.warnings.join("; ")}
        />
        <div class="row">
          <Button icon={Play} look={view.isPlayable ? "primary" : "plain"} onclick={play}>
            Play
          </Button>
          <Button icon={isSaved ? Check : Save} onclick={save}>{isSaved ? "Saved" : "Save"}</Button>
          <Button icon={Share} onclick={() => (dialog = "share")}>Share</Button>
        </div>
      </div>
      <Workbench
        {view}
        wallPieces={choices.wallPieces}
        {run}
        send={pick}
        open={(name) => (dialog = name)}
      />
    {/snippet}
  </GameLayout>

  <p class="unseen" role="status">
    {#if showsCursor}{view.underCursor}, at {view.cursor.x},{view.cursor.y}{/if}
  </p>
</Page>

<Dialogs {editor} {choices} bind:open={dialog} {onopened} />

<style>
  .everyday {
    gap: var(--gap);
  }
</style>
