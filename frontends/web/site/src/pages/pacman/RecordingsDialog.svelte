<!-- The menu's list of saves or of replays, with a button to open one from a file. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";
  import { onDestroy, untrack } from "svelte";

  import { PacmanShelf } from "$generated/pacman";
  import { report } from "$src/shell/notices.svelte";
  import { pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  import RecordingList from "./RecordingList.svelte";
  import { leaveMenu, openFile } from "./visits";

  const { kind, onclose }: { kind: "saves" | "replays"; onclose: () => void } = $props();
  const areSaves = $derived(kind === "saves");

  const shelf = new PacmanShelf(untrack(() => areSaves));
  let recordings = $state.raw(shelf.lines());

  // The scores of a long list are worked out a few at a time.
  const timer = setInterval(() => shelf.update() && (recordings = shelf.lines()), 30);
  onDestroy(() => {
    clearInterval(timer);
    shelf.free();
  });

  function ondelete(place: number): void {
    try {
      shelf.delete(place);
    } catch (error) {
      report(error);
    }
    recordings = shelf.lines();
  }
</script>

<Dialog title={areSaves ? "Load a game" : "Watch a replay"} {onclose}>
  <Button
    icon={Upload}
    onclick={() =>
      pickFile()
        .then((file) => openFile(file, !areSaves))
        .catch(report)}
  >
    Open a file
  </Button>
  <RecordingList
    {kind}
    {recordings}
    {ondelete}
    onpick={(name) => leaveMenu(areSaves ? { load: name } : { replay: name })}
  />
</Dialog>
