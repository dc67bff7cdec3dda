<!-- Plays a session, with its sound and all its controls. It is a whole `Page`. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";

  import type { Direction, Flow, KeyPress, PacmanCommand, PacmanSession } from "$generated/pacman";
  import { Running } from "$src/engine/running.svelte";
  import { report } from "$src/shell/notices.svelte";
  import Page from "$src/shell/Page.svelte";
  import { remember } from "$src/storage/session";
  import { download } from "$src/storage/transfer";
  import { isCovered } from "$src/ui/cover.svelte";

  import Cabinet from "./Cabinet.svelte";
  import Help from "./Help.svelte";
  import { moveFocus } from "./input/focus";
  import { isDirection, type PadButton, watchGamepads, workMenu } from "./input/gamepad";
  import { ARROWS, directionOfKey, keyPress } from "./input/keys";
  import ModeSheet from "./ModeSheet.svelte";
  import PauseStrip from "./PauseStrip.svelte";
  import PracticeStrip from "./PracticeStrip.svelte";
  import { prepareSound, Speaker, toggleMute } from "./sound/speaker";
  import Switches from "./Switches.svelte";
  import Timeline from "./Timeline.svelte";

  interface Props {
    /** This component closes it and frees it. For another session, make another component. */
    session: PacmanSession;
    /** Called when the player has quit. */
    onleave: () => void;
    /** Hears the seed of each game. */
    onseed?: (seed: string) => void;
  }

  const props: Props = $props();
  const session = untrack(() => props.session);

  /** The keys that a gamepad's buttons stand for in a replay. */
  const REPLAY_KEYS: Partial<Record<PadButton, string>> = {
    ...ARROWS,
    up: "+",
    down: "-",
    a: " ",
    start: " ",
    b: "Escape",
  };

  const running = new Running(session);
  const speaker = new Speaker();
  let canTurn = $state(false);

  const table = $derived(running.view.table);
  const mode = $derived(running.view.mode);
  const kind = $derived(mode.kind);
  const showsTargets = $derived(table?.showsTargets ?? false);
  const seed = $derived(table?.panel.seed);
  const shapeNumber = $derived(table?.scene.shapeNumber);
  const shape = $derived(shapeNumber === undefined ? undefined : session.shape());
  // A player who pauses with the targets showing wants to study them, so nothing covers the maze.
  const isStudying = $derived(kind === "paused" && showsTargets);

  function send(command: PacmanCommand): void {
    running.act((game) => game.apply(command));
  }

  function press(key: KeyPress): Flow | undefined {
    return running.act((game) => game.press(key));
  }

  function pause(): void {
    running.act((game) => game.pause());
  }

  function pressForCode(key: string): void {
    running.act((game) => game.pressForCode(keyPress(key)));
  }

  function steer(way: Direction): void {
    if (kind === "playing") press(keyPress(ARROWS[way]));
  }

  function downloadFile(): void {
    const what = kind === "replay" ? "replay" : "save";
    const name = `pacman-${what}-${seed}-${table?.panel.score}.json`;
    running.act((game) => download(name, game.file()));
  }

  /** Does what Esc does, in the modes that have no keys of their own. */
  function goBack(): Flow {
    if (kind === "loading" || kind === "picking") send("stopLoading");
    else if (kind === "saving" || kind === "naming") send("cancelName");
    else press(keyPress("Escape"));
    return "stay";
  }

  function onkey(key: KeyPress): Flow | undefined {
    if (key.key === "Escape") return goBack();
    const [flow, way] = [press(key), directionOfKey(key)];
    if (flow !== "ignored" || !way) return flow;

    if (kind !== "gameOver") moveFocus(way);
    return "stay";
  }

  function onpadbutton(button: PadButton): void {
    if (isCovered()) workMenu(button, () => {});
    else if (button === "x") toggleMute();
    else if (button === "y") send("targets");
    else if (kind === "replay") press(keyPress(REPLAY_KEYS[button] ?? ""));
    else if (kind === "playing" && isDirection(button)) steer(button);
    else if (kind === "playing" && button === "b" && running.view.practice) send("rewind");
    else if (kind === "playing" && button !== "start") pressForCode(button);
    else if (button === "start" && (kind === "playing" || kind === "paused")) goBack();
    else if (kind !== "gameOver") workMenu(button, goBack);
  }

  prepareSound();
  watchGamepads(onpadbutton);
  onDestroy(() => speaker.stop());

  remember(() => {
    running.act((game) => game.keep());
    return session.snapshot();
  });

  $effect(() => {
    void running.view;
    speaker.hear(session.takeSounds());
    const problem = session.takeProblem();
    if (problem) report(problem);
  });

  $effect(() => {
    if (seed) props.onseed?.(seed);
  });

  $effect(() => {
    // An autosave of this game is of no more use once the game has ended.
    if (kind === "ended") untrack(() => running.act((game) => game.keep()));
    if (kind === "gone") untrack(() => props.onleave());
  });
</script>

<!-- Keys go elsewhere once another window is in front, even if this one can still be seen. -->
<svelte:window onblur={() => kind === "playing" && pause()} />

{#snippet switches()}
  <Switches {showsTargets} ontargets={() => send("targets")} />
{/snippet}

<Page bar={switches} keys={() => session.keys()} {onkey}>
  {#snippet help()}<Help />{/snippet}

  <Cabinet
    {table}
    {shape}
    {switches}
    isPlaying={kind === "playing"}
    isReplay={kind === "replay"}
    bind:canTurn
    onsteer={steer}
    onpause={pause}
    onquit={() => send("quit")}
    onturn={(isTurned) => session.setTurned(isTurned)}
  >
    {#if running.view.practice}<PracticeStrip practice={running.view.practice} {send} />{/if}
    {#if mode.kind === "replay"}
      <Timeline timeline={mode.timeline} {send} ondownload={downloadFile} />
    {:else if mode.kind === "paused" && isStudying}
      <PauseStrip notice={mode.notice} {send} />
    {:else}
      <ModeSheet
        {mode}
        panel={table?.panel}
        isTrial={running.view.isTrial}
        isPractice={running.view.practice !== null}
        {canTurn}
        {send}
        oncode={pressForCode}
        ondownload={downloadFile}
      />
    {/if}
  </Cabinet>
</Page>
