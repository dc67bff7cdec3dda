<!-- The owl who asks the questions in Animals. It fills its parent, and keeps its shape. -->
<script lang="ts">
  import type { OwlMood } from "$generated/engine";

  interface Props {
    mood?: OwlMood;
    /** A curious owl tilts its head one way or the other. Change this to make it look alive. */
    tilt?: -1 | 0 | 1;
  }

  const { mood = "curious", tilt = 0 }: Props = $props();
  const id = $props.id();

  /** The eyes, the wings and the feet are drawn once for each side, with the right one mirrored. */
  const SIDES = ["", "matrix(-1 0 0 1 200 0)"];
</script>

<svg viewBox="0 0 200 210" class={mood} style:--tilt={tilt} aria-hidden="true">
  <defs>
    <linearGradient id="{id}-coat" x1="0" y1="0" x2="0" y2="1">
      <stop offset="0" stop-color="#c08550" />
      <stop offset="1" stop-color="#9a6239" />
    </linearGradient>
  </defs>

  <path d="M14 192q50-9 96-4t76-6" class="branch" />
  <path d="M166 185q3-20 26-24q1 22-26 24" fill="#5cb874" />
  <path d="M170 186q16 1 22 18q-20 2-22-18M30 190q-18-3-22-20q20 0 22 20" fill="#3f9a5c" />

  <g class="bird">
    <path
      d="M100 70c40 0 58 30 58 60c0 34-24 55-58 55s-58-21-58-55c0-30 18-60 58-60"
      fill="#a3693d"
    />
    <ellipse cx="100" cy="143" rx="37" ry="39" fill="#f6e0b8" />
    <path
      d="M78 139q7 8 14 0m1 0q7 8 14 0m1 0q7 8 14 0M85 153q7 8 14 0m2 0q7 8 14 0M93 167q7 7 14 0"
      class="feathers"
    />
    {#each SIDES as side (side)}
      <g transform={side}>
        <path d="M52 102c-20 14-24 48-6 72c16-12 24-44 6-72" fill="#7a4a2b" class="wing" />
        <path d="M78 182v9m7-10v11m7-10v9" class="toes" />
      </g>
    {/each}

    <g class="head">
      <path
        d="M40 12q16 4 30 16q30-9 60 0q14-12 30-16q5 17-1 33q9 14 9 30c0 32-30 46-68 46s-68-14-68-46q0-16 9-30q-6-16-1-33"
        fill="url(#{id}-coat)"
      />
      <path
        d="M100 58c-8-12-18-16-29-16c-18 0-30 15-30 33s13 33 32 33q15 0 27-7q12 7 27 7c19 0 32-15 32-33s-12-33-30-33c-11 0-21 4-29 16"
        fill="#fff6e3"
      />
      {#each SIDES as side, index (side)}
        <g transform={side} style:--side={index === 0 ? 1 : -1}>
          <path d="M46 21q9 3 16 10q-9 3-15 9q2-10-1-19" fill="#7a4a2b" />
          <ellipse cx="56" cy="95" rx="8" ry="5" fill="#f59a8c" class="cheek" />
          {#if mood === "pleased"}
            <path d="M58 79q14-21 28 0" class="smiling-eye" />
          {:else}
            <g class="eye">
              <circle cx="72" cy="74" r="19" fill="#f7b92e" stroke="#d98f16" stroke-width="2" />
              <g class="pupil">
                <circle cx="73" cy="74" r="12.5" fill="#2a1c22" />
                <circle cx={index === 0 ? 77 : 69} cy="69" r="4.4" fill="#fff" />
                <circle cx={index === 0 ? 69 : 77} cy="79" r="1.9" fill="#fff" />
              </g>
              {#if mood === "stumped"}
                <path d="M51 74a21 21 0 0 1 39-12z" class="lid" />
              {/if}
            </g>
          {/if}
        </g>
      {/each}
      {#if mood === "pleased"}<ellipse cx="100" cy="101" rx="6.5" ry="8" fill="#b8432f" />{/if}
      <path d="M100 82q10 1 10 7q-3 10-10 15q-7-5-10-15q0-6 10-7" fill="#f08a2c" />
      {#if mood === "stumped"}
        <path d="M171 30q10 14 7 20a8 8 0 0 1-14 0q-3-6 7-20" fill="#6ec3f4" class="drop" />
      {/if}
    </g>
  </g>

  {#if mood === "pleased"}
    {#each SIDES as side (side)}
      <path transform={side} d="M16 40q2 9 10 11q-8 2-10 11q-2-9-10-11q8-2 10-11" fill="#f7b92e" />
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .branch,
  .feathers,
  .toes,
  .smiling-eye {
    fill: none;
    stroke-linecap: round;
  }

  .branch {
    stroke: #6b4a38;
    stroke-width: 11;
  }

  .feathers {
    stroke: #d3a56b;
    stroke-width: 2.6;
  }

  .toes {
    stroke: #f08a2c;
    stroke-width: 6.4;
  }

  .smiling-eye {
    stroke: #2a1c22;
    stroke-width: 5.5;
  }

  .lid {
    fill: #d9ac78;
    stroke: #7a4a2b;
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .cheek {
    opacity: 0.35;
  }

  .head {
    transform-origin: 100px 105px;
    rotate: calc(var(--tilt) * 7deg);
  }

  .pupil {
    translate: calc(var(--tilt) * var(--side) * 3px) 0;
  }

  .eye {
    transform-origin: 72px 76px;
  }

  .wing {
    transform-origin: 54px 108px;
  }

  .pleased .head {
    rotate: 0deg;
  }

  .pleased .cheek {
    opacity: 0.9;
  }

  .pleased .wing {
    rotate: 48deg;
  }

  .stumped .head {
    rotate: -9deg;
    translate: 0 4px;
  }

  .stumped .pupil {
    translate: 0 3px;
  }

  @media (prefers-reduced-motion: no-preference) {
    .head,
    .pupil,
    .wing {
      transition:
        rotate 0.45s cubic-bezier(0.3, 1.5, 0.5, 1),
        translate 0.3s;
    }

    .eye {
      animation: blink 5s infinite;
    }

    .pleased .bird {
      animation: hop 0.4s ease-out 2;
    }

    .drop {
      animation: trickle 0.8s ease-out;
    }
  }

  @keyframes blink {
    0%,
    94%,
    100% {
      scale: 1 1;
    }

    97% {
      scale: 1 0.08;
    }
  }

  @keyframes hop {
    50% {
      translate: 0 -11px;
    }
  }

  @keyframes trickle {
    from {
      opacity: 0;
      translate: 0 -12px;
    }
  }
</style>
