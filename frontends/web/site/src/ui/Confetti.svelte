<!-- One burst of confetti over its parent, to celebrate a win. -->
<script lang="ts">
  const pieces = Array.from({ length: 44 }, (_, place) => ({
    hue: place * 47,
    across: Math.random() * 2 - 1,
    up: Math.random(),
    delay: Math.random() * 0.15,
  }));
</script>

<div aria-hidden="true">
  {#each pieces as { hue, across, up, delay }, place (place)}
    <i style="--hue: {hue}; --across: {across}; --up: {up}; animation-delay: {delay}s"></i>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    container-type: size;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: 60%;
    left: 50%;
    width: 2.6cqmin;
    height: 1.5cqmin;
    border-radius: 0.4cqmin;
    background: oklch(0.8 0.17 var(--hue));
    opacity: 0;
    animation: burst 1.9s;
  }

  @keyframes burst {
    0% {
      opacity: 1;
      animation-timing-function: cubic-bezier(0.1, 0.8, 0.4, 1);
    }
    35% {
      opacity: 1;
      translate: calc(var(--across) * 42cqw) calc(-12cqh - var(--up) * 44cqh);
      animation-timing-function: ease-in;
    }
    100% {
      translate: calc(var(--across) * 52cqw) calc(45cqh - var(--up) * 30cqh);
      rotate: calc(var(--across) * 900deg);
    }
  }
</style>
