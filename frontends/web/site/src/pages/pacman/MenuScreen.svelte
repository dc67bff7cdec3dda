<!-- The menu. Beside it, a bot plays the chosen level. -->
<script lang="ts">
  import Film from "@lucide/svelte/icons/film";
  import FolderOpen from "@lucide/svelte/icons/folder-open";
  import History from "@lucide/svelte/icons/history";
  import Pencil from "@lucide/svelte/icons/pencil-ruler";
  import Play from "@lucide/svelte/icons/play";
  import Rewind from "@lucide/svelte/icons/rewind";
  import Trophy from "@lucide/svelte/icons/trophy";
  import { prefersReducedMotion } from "svelte/motion";

  import {
    type Flow,
    type KeyPress,
    PacmanMenu,
    type PacmanMenuCommand,
    type PacmanScores,
    PacmanStore,
  } from "$generated/pacman";
  import { NIGHT } from "$src/boards/pacman/palette";
  import PacmanBoard from "$src/boards/PacmanBoard.svelte";
  import { Running } from "$src/engine/running.svelte";
  import { address, go, link } from "$src/shell/address.svelte";
  import { report } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { remember, resume } from "$src/storage/session";
  import { Setting } from "$src/storage/setting.svelte";
  import Button from "$src/ui/Button.svelte";
  import Choice from "$src/ui/Choice.svelte";
  import DropZone from "$src/ui/DropZone.svelte";
  import GameLayout from "$src/ui/GameLayout.svelte";

  import Help from "./Help.svelte";
  import { moveFocus } from "./input/focus";
  import { watchGamepads, workMenu } from "./input/gamepad";
  import { directionOfKey } from "./input/keys";
  import LevelChoice from "./LevelChoice.svelte";
  import RecordingsDialog from "./RecordingsDialog.svelte";
  import ScoresDialog from "./ScoresDialog.svelte";
  import { prepareSound, toggleMute } from "./sound/speaker";
  import Switches from "./Switches.svelte";
  import { leaveMenu, openFile } from "./visits";

  const isStill = prefersReducedMotion.current;
  const menu = new Running(new PacmanMenu(address().options, isStill));
  const choices = menu.game.choices();
  const autosave = PacmanStore.latestAutosave();
  const usualDifficulty = new Setting("pacman-difficulty", [
    menu.view.difficulty,
    ...choices.difficulties,
  ]);

  const view = $derived(menu.view);
  const difficulty = $derived(view.difficulty);
  const shapeNumber = $derived(view.scene.shapeNumber);
  const shape = $derived(shapeNumber > 0 ? menu.game.shape() : undefined);

  let level = $state<string>();
  let scores = $state<PacmanScores[]>();
  let list = $state<"saves" | "replays">();

  function send(command: PacmanMenuCommand): void {
    menu.act((game) => game.apply(command));
  }

  function chooseLevel(label: string): void {
    const choice = choices.levels.find((choice) => choice.label === label);
    if (!choice) return;
    level = label;
    send({ level: choice.place });
  }

  function play(): void {
    menu.act((game) => leaveMenu(game.chosenGame()));
  }

  function onkey(key: KeyPress): Flow | undefined {
    const [flow, way] = [menu.act((game) => game.press(key)), directionOfKey(key)];
    if (flow !== "ignored") return flow;

    if (way) moveFocus(way);
    else if (key.key === "Enter") play();
    else return "ignored";
    return "stay";
  }

  send({ difficulty: usualDifficulty.value });
  $effect(() => void (usualDifficulty.value = difficulty));

  // The menu's snapshot is only the chosen level's name. A game's snapshot matches no level.
  chooseLevel(resume(String, () => ""));
  remember(() => level);

  prepareSound();
  watchGamepads((button) => {
    if (button === "x") toggleMute();
    else if (button === "y") send("targets");
    else if (button === "start" && !scores && !list) play();
    else workMenu(button, () => go(""));
  });
</script>

<Page keys={() => menu.game.keys()} {onkey}>
  {#snippet bar()}
    <Switches showsTargets={view.showsTargets} ontargets={() => send("targets")} />
  {/snippet}
  {#snippet help()}<Help />{/snippet}

  <GameLayout ratio={1.28} panelHeight="15rem">
    {#snippet board()}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (it does what the Play button does) -->
      <div class="demo" style:background={NIGHT} onclick={play}>
        <div>
          {#if shape}<PacmanBoard {shape} scene={view.scene} />{/if}
        </div>
      </div>
    {/snippet}

    {#snippet panel()}
      <div class="row start">
        <Button look="primary" isLarge icon={Play} onclick={play}>
          {view.isPractice ? "Practise" : choices.play}
        </Button>
        {#if autosave}
          <Button isLarge icon={History} onclick={() => leaveMenu({ load: autosave })}>
            Continue
          </Button>
        {/if}
      </div>

      <div>
        <Choice
          label="Difficulty"
          isLabelHidden
          choices={choices.difficulties}
          value={difficulty}
          onchange={(difficulty) => send({ difficulty })}
        />
        <p class="muted">{view.description}</p>
      </div>

      <div class="pairs">
        <Button icon={FolderOpen} onclick={() => (list = "saves")}>{choices.load}</Button>
        <Button icon={Film} onclick={() => (list = "replays")}>Replays</Button>
        <Button icon={Trophy} onclick={() => (scores = menu.act(PacmanStore.scores))}>
          {choices.scores}
        </Button>
        <Button icon={Pencil} href={link("editor")}>{choices.editor}</Button>
      </div>
      <Button icon={Rewind} isOn={view.isPractice} onclick={() => send("practice")}>
        Practice, with rewind
      </Button>

      <LevelChoice
        levels={choices.levels}
        chosen={level}
        warning={view.warning}
        onchoose={chooseLevel}
      />
    {/snippet}
  </GameLayout>
</Page>

<DropZone prompt="Drop a save or a replay" onfile={(file) => openFile(file).catch(report)} />

{#if scores}
  <ScoresDialog title={choices.scores} tables={scores} onclose={() => (scores = undefined)} />
{:else if list}
  <RecordingsDialog kind={list} onclose={() => (list = undefined)} />
{/if}

<style>
  .demo {
    position: absolute;
    inset: 0;
    border-radius: var(--radius-large);
    box-shadow: var(--shadow-high);
    cursor: pointer;

    > div {
      position: absolute;
      inset: 1.5%;
    }
  }

  p {
    margin-top: 0.25rem;
    font-size: 0.875rem;
    text-align: center;
  }

  .start {
    --accent: var(--gold);
    --on-accent: #261f36;

    > :global(:focus-visible) {
      outline-color: var(--ink);
    }
  }

  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--gap);
  }
</style>
