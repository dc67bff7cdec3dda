<!-- The curve from a question down to one of its two nodes. It hangs on the lower node. -->
<script lang="ts">
  import { CARD, SPACING } from "./layout";

  /** `reach` is how far the lower node is to the right of the question. */
  const { reach, isYes, isLit }: { reach: number; isYes: boolean; isLit: boolean } = $props();
</script>

<div
  class={{ yes: isYes, lit: isLit }}
  style:width="{Math.abs(reach)}px"
  style:height="{SPACING.height - CARD.height}px"
  style:bottom="{CARD.height / 2}px"
>
  <svg viewBox="0 0 1 1" preserveAspectRatio="none">
    <path d={isYes ? "M0 0C0 .8 1 .2 1 1" : "M1 0C1 .8 0 .2 0 1"} />
  </svg>
  <span>{isYes ? "yes" : "no"}</span>
</div>

<style>
  /* The drawing is stretched to fill this box, so the curve follows as the nodes glide. */
  div {
    position: absolute;
    left: 0;
    display: grid;
    place-items: center;
    color: color-mix(in oklab, var(--muted) 45%, var(--card));
    transition: width var(--glide);
    animation: grow 0.6s;
  }

  .yes {
    inset-inline: auto 0;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  span {
    position: relative;
    padding: 0 7px;
    border: 1.5px solid color-mix(in oklab, var(--muted) 45%, var(--card));
    border-radius: 10px;
    background: var(--card);
    color: var(--muted);
    font-size: 12px;
    font-weight: 700;
  }

  .lit {
    color: var(--lit);

    path {
      stroke-width: 4;
    }

    span {
      border-color: var(--lit);
      background: var(--gold);
      color: #261f36;
    }
  }

  @keyframes grow {
    from {
      clip-path: inset(-4px -4px 100%);
    }

    to {
      clip-path: inset(-4px);
    }
  }
</style>
