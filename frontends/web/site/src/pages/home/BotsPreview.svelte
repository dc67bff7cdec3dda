<!-- A few lines of a bot, being typed. -->
<script lang="ts">
  const { seconds }: { seconds: number } = $props();

  const CODE = `def choose(turn):
    if ghost_is_near(turn):
        return run_away(turn)
    return nearest_dot(turn)`;

  const typed = $derived(CODE.slice(0, Math.floor(seconds * 18) % (CODE.length + 70)));
  // Splitting keeps the keywords, at the odd places.
  const parts = $derived(typed.split(/\b(def|if|return)\b/));
</script>

<div>
  <header><i></i><i></i><i></i>bot.py</header>
  <pre>{#each parts as part, place (place)}{#if place % 2}<b>{part}</b
        >{:else}{part}{/if}{/each}<span></span></pre>
</div>

<style>
  div {
    width: 21em;
    border-radius: 0.8em;
    background: #1b1629;
    box-shadow: var(--shadow-high);
    color: #f4efe6;
    font: min(4.2cqw, 8cqh) / 1.6 var(--font-code);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding: 0.5em 1em;
    border-bottom: 1px solid #38314d;
    color: #b0a8c2;
  }

  i {
    width: 0.65em;
    height: 0.65em;
    border-radius: 50%;
    background: #ff8a6b;

    &:nth-child(2) {
      background: var(--gold);
    }

    &:nth-child(3) {
      margin-right: 0.5em;
      background: #4fd1b5;
    }
  }

  pre {
    height: 8.2em;
    margin: 0;
    padding: 0.8em 1em;
    font: inherit;
  }

  b {
    color: #c7b2ff;
  }

  span {
    border-left: 2px solid var(--gold);
  }
</style>
