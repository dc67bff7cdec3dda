<!-- What the bot has printed. It follows the last line, unless the player has scrolled away. -->
<script lang="ts">
  const { text }: { text: string } = $props();
  let box: HTMLElement;
  let isFollowing = true;

  function onscroll(): void {
    isFollowing = box.scrollHeight - box.scrollTop - box.clientHeight < 24;
  }

  $effect(() => {
    if (text === "") isFollowing = true;
    if (isFollowing) box.scrollTop = box.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section bind:this={box} aria-label="Output" tabindex="0" {onscroll}>
  {#if text}<pre>{text}</pre>{:else}<p class="muted">Whatever your bot prints shows here.</p>{/if}
</section>

<style>
  section {
    height: 100%;
    padding: 0.5rem 0.75rem;
    overflow-y: auto;
    border-radius: var(--radius);
    outline-offset: -3px;
    background: var(--well);
    font-size: 0.875rem;
    scrollbar-width: thin;
  }

  pre {
    margin: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
