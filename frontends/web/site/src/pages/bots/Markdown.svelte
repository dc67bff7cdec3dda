<!-- Shows the little Markdown that the handouts use. Nothing in it is taken for HTML. -->
<script lang="ts">
  import { Lexer, type MarkedToken, type Token } from "marked";

  const { text }: { text: string } = $props();
</script>

{#snippet parts(tokens: Token[])}
  {#each tokens as MarkedToken[] as token, place (place)}
    {#if token.type === "heading"}
      <h2>{@render parts(token.tokens)}</h2>
    {:else if token.type === "paragraph"}
      <p>{@render parts(token.tokens)}</p>
    {:else if token.type === "strong"}
      <strong>{@render parts(token.tokens)}</strong>
    {:else if token.type === "codespan"}
      <code>{token.text}</code>
    {:else}
      {token.raw}
    {/if}
  {/each}
{/snippet}

{@render parts(Lexer.lex(text))}

<style>
  h2 {
    font-size: 1.625rem;
  }

  code {
    padding: 0.0625em 0.3em;
    border-radius: 0.375em;
    background: var(--well);
    white-space: nowrap;
  }
</style>
