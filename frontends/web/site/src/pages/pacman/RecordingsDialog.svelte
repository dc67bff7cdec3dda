<!-- The menu's list of saves or of replays, with a button to open one from a file. -->
<script lang="ts">
  import Upload from "@lucide/svelte/icons/upload";

  import { PacmanStore } from "$generated/pacman";
  import { report } from "$src/shell/notices.svelte";
  import { pickFile } from "$src/storage/transfer";
  import Button from "$src/ui/Button.svelte";
  import Dialog from "$src/ui/Dialog.svelte";

  import RecordingList from "./RecordingList.svelte";
  import { leaveMenu, openFile } from "./visits";

  const { kind, onclose }: { kind: "saves" | "replays"; onclose: () => void } = $props();
  const areSaves = $derived(kind === "saves");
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
    recordings={areSaves ? PacmanStore.saves() : PacmanStore.replays()}
    onpick={(name) => leaveMenu(areSaves ? { load: name } : { replay: name })}
  />
</Dialog>
