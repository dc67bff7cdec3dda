<script lang="ts">
  import Play from "@lucide/svelte/icons/play";
  import Sliders from "@lucide/svelte/icons/sliders-horizontal";
  import Stop from "@lucide/svelte/icons/circle-stop";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { tick } from "svelte";
  import { MediaQuery } from "svelte/reactivity";

  import {
    botTask,
    BotViewer,
    type Flow,
    type KeyPress,
    type Options,
    type WatchCommand,
  } from "$generated/engine";
  import { address, go, showOptions } from "$src/shell/address.svelte";
  import { report } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { remember, resume } from "$src/storage/session";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import { isCovered } from "$src/ui/cover.svelte";
  import DropZone from "$src/ui/DropZone.svelte";

  import { Bench, type Graded } from "./bench.svelte";
  import Board from "./Board.svelte";
  import CodePane from "./CodePane.svelte";
  import { Draft } from "./draft.svelte";
  import { openBot } from "./files";
  import GamePane from "./GamePane.svelte";
  import GradesPane from "./GradesPane.svelte";
  import OptionsDialog from "./OptionsDialog.svelte";
  import Picker from "./Picker.svelte";
  import TaskPane from "./TaskPane.svelte";

  type Pane = "task" | "code" | "game" | "grades";

  /** What a reload must not lose. The code itself is in the data folder, or in the address. */
  interface Visit {
    options: Options;
    pane?: Pane;
    graded?: Graded;
  }

  const visit = resume<Visit>(JSON.parse, () => ({ options: address().options }));
  const linkWord = address().options.code;
  const task = botTask(visit.options);
  const draft = new Draft(task, linkWord);
  const bench = new Bench(task, visit.options, visit.graded);

  // On a wide screen the code is always beside the other panes.
  const isWide = new MediaQuery("min-width: 44rem");
  let chosenPane = $state(visit.pane ?? (draft.isFromLink ? "code" : "task"));
  const pane = $derived(isWide.current && chosenPane === "code" ? "task" : chosenPane);
  let isOptionsOpen = $state(false);
  let codePane: CodePane;

  const seed = $derived(bench.viewer.view.status.seed);
  const options = $derived({ ...task.options, seed });
  const linked = $derived<Options>(draft.isFromLink && linkWord ? { code: linkWord } : {});
  const mistake = $derived(bench.shownCode === draft.text ? bench.viewer.view.mistake : null);

  remember(() => JSON.stringify({ options, pane, graded: bench.graded() } satisfies Visit));
  $effect(() => showOptions({ ...options, ...linked }));

  function run(): void {
    chosenPane = "game";
    bench.run(draft.text);
  }

  function grade(): void {
    chosenPane = "grades";
    bench.grade(draft.text);
  }

  function watchGraded(seed: string): void {
    chosenPane = "game";
    bench.show(bench.gradedCode, seed);
  }

  function send(command: WatchCommand): void {
    if (typeof command === "object" && "seed" in command) {
      return bench.show(bench.shownCode, seed, command.seed);
    }
    const isStart = ["pause", "step"].includes(String(command)) && bench.shownCode === null;
    const isRestart = command === "restart" && bench.shownCode !== draft.text;
    if (!isStart && !isRestart) bench.viewer.act((viewer) => viewer.apply(command));
    else if (bench.activity !== "running") run();
  }

  function onkey(key: KeyPress): Flow {
    // A stray key must not be what first runs the code.
    const command = pane === "game" && bench.shownCode !== null && BotViewer.commandOf(key);
    if (command) send(command);
    return command ? "stay" : "ignored";
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || isCovered()) return;
    event.preventDefault();
    if (event.shiftKey) grade();
    else run();
  }

  async function goToMistake(): Promise<void> {
    if (!isWide.current) chosenPane = "code";
    await tick();
    codePane.goToMistake();
  }
</script>

<svelte:window {onkeydown} />

{#snippet board()}<Board viewer={bench.viewer} />{/snippet}

<Page keys={() => bench.viewer.game.keys()} {onkey}>
  {#snippet bar()}
    <Picker
      label="Game"
      choices={task.games}
      value={task.game}
      wideFrom="48rem"
      onchange={(game) => game !== task.game && go("bots", { game, lang: task.language })}
    />
  {/snippet}

  {#snippet help()}
    <p>
      A bot is a program that plays a game. Each game has a starter that runs as it is, for you to
      improve. Ctrl-Enter runs it, and Ctrl-Shift-Enter grades it.
    </p>
    <p>
      In the editor, Tab indents and Ctrl-F finds. To leave it by keyboard, press Escape and then
      Tab. Outside the editor, these keys work on the game.
    </p>
  {/snippet}

  <div class="workspace">
    <section class="code" aria-label="Code" hidden={!isWide.current && pane !== "code"}>
      <CodePane
        bind:this={codePane}
        {task}
        {draft}
        {mistake}
        onlanguage={(lang) => lang !== task.language && go("bots", { ...options, lang })}
      />
    </section>

    <div class="actions">
      <Button icon={Play} look="primary" onclick={run}>Run</Button>
      <Button icon={Trophy} onclick={grade}>Grade</Button>
      <Button label="Stop" icon={Stop} disabled={!bench.activity} onclick={() => bench.stop()} />
      <Button label="Options" icon={Sliders} onclick={() => (isOptionsOpen = true)} />
    </div>

    <div class="tabs">
      <Choice
        label="Show"
        choices={isWide.current ? ["task", "game", "grades"] : ["task", "code", "game", "grades"]}
        value={pane}
        onchange={(chosen: Pane) => (chosenPane = chosen)}
        isLabelHidden
      />
    </div>

    {#key pane}
      <div class="pane card" hidden={pane === "code"}>
        {#if pane === "task"}
          <TaskPane {task} {board} />
        {:else if pane === "game"}
          <GamePane {bench} {board} {send} line={mistake?.line} ongotoline={goToMistake} />
        {:else if pane === "grades"}
          <GradesPane {bench} {task} code={draft.text} onwatch={watchGraded} />
        {/if}
      </div>
    {/key}
  </div>
</Page>

<DropZone
  prompt="Drop a bot to open it"
  onfile={(file) => openBot(task, draft, file).catch(report)}
/>

{#if isOptionsOpen}
  <OptionsDialog
    {task}
    onchoose={(chosen) => {
      isOptionsOpen = false;
      go("bots", { ...chosen, seed, ...linked });
    }}
    onclose={() => (isOptionsOpen = false)}
  />
{/if}

<style>
  .workspace {
    display: grid;
    grid-template: "tabs" auto "pane" minmax(0, 1fr) "actions" auto / minmax(0, 1fr);
    gap: var(--gap) var(--margin);
    width: min(100%, 110rem);
    height: max(13rem, 100dvh - var(--bar));
    margin: 0 auto;
    padding: 0.125rem var(--margin) var(--margin);
  }

  .tabs {
    grid-area: tabs;
  }

  .code,
  .pane {
    grid-area: pane;
  }

  .pane {
    padding: clamp(0.5rem, 1.6vmin, 0.875rem);
    overflow-y: auto;
    scrollbar-width: thin;
    container-type: size;
  }

  .actions {
    display: grid;
    grid-area: actions;
    grid-template-columns: 1fr 1fr auto auto;
    gap: var(--gap);
  }

  @media (width >= 44rem) {
    .workspace {
      grid-template:
        "code tabs" auto
        "code pane" minmax(0, 1fr)
        "actions pane" auto / minmax(0, 1fr) minmax(0, 1fr);
    }

    .code {
      grid-area: code;
    }
  }

  /* A phone's keyboard leaves little room, so the editor takes it all. */
  @media (width < 44rem) and (height < 26rem) {
    .workspace:has(:global(.cm-focused)) .tabs {
      display: none;
    }
  }
</style>
