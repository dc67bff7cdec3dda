<!-- The notices, and the warning that the browser is not keeping the player's data. -->
<script lang="ts">
  import X from "@lucide/svelte/icons/x";

  import { files } from "../storage/files.svelte";
  import Button from "../ui/Button.svelte";
  import { frontDialog } from "../ui/cover.svelte";
  import { dismiss, notices } from "./notices.svelte";

  let isWarningClosed = $state(false);
  let popover: HTMLElement;
  const hasWarning = $derived(files.trouble !== null && !isWarningClosed);

  // Once everything has been stored, the next refusal is news again.
  $effect(() => {
    if (!files.trouble) isWarningClosed = false;
  });

  // Nothing outside an open dialog can be pressed or read out, so the notices move into it.
  $effect(() => {
    (frontDialog() ?? document.body).append(popover);
    popover.togglePopover(hasWarning || notices().length > 0);
  });
</script>

<svelte:window onbeforeunload={(event) => files.trouble && event.preventDefault()} />

<div class="notices" popover="manual" bind:this={popover}>
  {#if hasWarning}
    <div class="notice error" role="alert">
      <p>
        {files.trouble === "full"
          ? "Your browser's storage is full,"
          : "Your browser does not let this site store anything,"}
        so what you save now lasts only until you close or reload this tab.
        <a href="#/data">Download your data</a> to keep it.
      </p>
      <Button label="Dismiss" icon={X} look="bare" onclick={() => (isWarningClosed = true)} />
    </div>
  {/if}
  {#each notices() as notice (notice)}
    <div class={["notice", { error: notice.isError }]} role="alert">
      <p>{notice.text}</p>
      <Button label="Dismiss" icon={X} look="bare" onclick={() => dismiss(notice)} />
    </div>
  {/each}
</div>

<style>
  .notices {
    inset: auto 0 0;
    width: min(34rem, 100%);
    padding: var(--margin);
    overflow: visible;
    border: 0;
    background: none;
    color: inherit;
    pointer-events: none;
  }

  .notice {
    display: flex;
    align-items: center;
    gap: var(--gap);
    margin-top: var(--gap);
    padding: 0.25rem 0.25rem 0.25rem 1rem;
    border: 1px solid var(--line);
    border-left: 0.375rem solid var(--accent);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow-high);
    pointer-events: auto;
    animation: rise 0.3s var(--ease);
  }

  .error {
    border-left-color: var(--bad);
  }

  p {
    flex: 1;
    min-width: 0;
    padding-block: 0.375rem;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1rem;
    }
  }
</style>
