<!-- One question or animal of the diagram, centred on its parent element. -->
<script lang="ts">
  import type { TreeNode } from "$generated/animals";

  import { CARD } from "./layout";

  interface Props {
    node: TreeNode;
    isLit: boolean;
    /** Whether it is the highest node that is drawn. */
    isTop: boolean;
    ontouch?: (node: TreeNode) => void;
  }

  const { node, isLit, isTop, ontouch }: Props = $props();
  const isFolded = $derived(node.isQuestion && !node.isOpen);
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the page's keys and buttons do the same) -->
<div
  class={[
    node.isQuestion ? "question" : "animal",
    { folded: isFolded, lit: isLit, chosen: isLit && node.isChosen, touchable: ontouch },
  ]}
  style:width="{CARD.width}px"
  style:height="{CARD.height}px"
  title={node.text}
  onclick={() => ontouch?.(node)}
>
  <span class={{ short: node.text.length < 24 }}>{node.text}</span>
  {#if isFolded}<small>{node.animals.toLocaleString("en")} animals</small>{/if}
  {#if isTop && node.depth > 0}<small class="above">{node.depth} more above</small>{/if}
</div>

<style>
  div {
    --edge: color-mix(in oklab, var(--muted) 40%, var(--card));
    position: absolute;
    display: grid;
    place-items: center;
    padding: 0 9px;
    border: 1.5px solid var(--edge);
    border-radius: 13px;
    background: var(--paper);
    text-align: center;
    translate: -50% -50%;
    transition:
      background-color 0.3s,
      box-shadow 0.3s;
    animation: sprout 0.6s 0.15s backwards cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    font-size: 13px;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .short {
    font-size: 15px;
  }

  /* An animal is a leaf of the tree, and is shaped like one. */
  .animal {
    --edge: color-mix(in oklab, var(--accent) 55%, var(--card));
    border-radius: 30px 6px;
    background: var(--accent-soft);

    .short {
      font: 600 17px / 1.15 var(--font-display);
    }
  }

  .lit {
    --edge: var(--lit);
  }

  .chosen {
    background: var(--gold);
    box-shadow: 0 0 0 6px color-mix(in oklab, var(--gold) 32%, transparent);
    color: #261f36;
  }

  .touchable {
    cursor: pointer;
  }

  small {
    position: absolute;
    top: calc(100% - 6px);
    padding: 0 8px;
    border-radius: 9px;
    background: var(--muted);
    color: var(--card);
    font-size: 11.5px;
    font-weight: 700;
    white-space: nowrap;
  }

  .above {
    inset-block: auto calc(100% - 6px);
  }

  @keyframes sprout {
    from {
      opacity: 0;
      scale: 0.3;
    }
  }
</style>
