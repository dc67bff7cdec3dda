<!-- Work that is going on. Without a `fraction`, there is no telling how far it has got. -->
<script lang="ts">
  const { label, fraction, figure }: { label: string; fraction?: number; figure?: string } =
    $props();
</script>

<div class="progress">
  <p><span role="status">{label}</span><strong>{figure}</strong></p>
  <div
    class="track"
    role="progressbar"
    aria-label={label}
    aria-valuenow={fraction && Math.floor(100 * fraction)}
  >
    <div class={{ endless: fraction === undefined }} style:width="{100 * (fraction ?? 0.3)}%"></div>
  </div>
</div>

<style>
  .progress {
    display: grid;
    align-content: center;
    gap: 0.25rem;
    min-height: var(--target);
  }

  p {
    display: flex;
    justify-content: space-between;
    gap: var(--gap);
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
  }

  .track {
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--well);

    div {
      height: 100%;
      border-radius: inherit;
      background: var(--accent);
    }
  }

  .endless {
    animation: sweep 1.4s ease-in-out infinite;
  }

  @keyframes sweep {
    from {
      translate: -100%;
    }

    to {
      translate: 340%;
    }
  }
</style>
