<script lang="ts">
  import Film from "@lucide/svelte/icons/film";

  import type { PacmanScore } from "$generated/pacman";
  import Button from "$src/ui/Button.svelte";

  interface Props {
    scores: PacmanScore[];
    /** The place of the score that the player has just made. */
    own?: number | null;
    /** If this is given, each score that has a replay has a button for it. */
    onwatch?: (replay: string) => void;
  }

  const { scores, own, onwatch }: Props = $props();
</script>

{#if scores.length === 0}
  <p class="muted">There are no scores yet. Finish a game, and the first place is yours.</p>
{:else}
  <table aria-label="High scores">
    <thead class="unseen">
      <tr>
        <th>Place</th><th>Name</th><th>Score</th>{#if onwatch}<th>Replay</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each scores as { name, score, difficulty, level, isCheated, date, replay }, place (place)}
        <tr aria-current={place === own}>
          <td class="place">{place + 1}</td>
          <td class="name">
            <strong><bdi>{name}</bdi></strong>
            <small>{date || difficulty}, level {level}{isCheated ? ", cheated" : ""}</small>
          </td>
          <td class="score">{score}</td>
          {#if onwatch}
            <td class="replay">
              {#if replay}
                <Button
                  label="Watch number {place + 1}"
                  icon={Film}
                  look="bare"
                  onclick={() => onwatch(replay)}
                />
              {/if}
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  td {
    padding-block: 0.3rem;
    line-height: 1.25;
  }

  [aria-current="true"] {
    background: var(--accent-soft);
  }

  .place {
    width: 2rem;
    text-align: center;
  }

  .replay {
    width: var(--target);
    padding: 0;
  }

  .name {
    overflow-wrap: anywhere;

    strong {
      margin-right: 0.25rem;
    }
  }

  .place,
  small {
    color: var(--muted);
  }

  small {
    display: inline-block;
  }

  .score {
    color: var(--accent);
    font-size: 1.125rem;
    font-weight: 750;
    text-align: right;
  }
</style>
