<!-- A button, or with `href` a link that looks like one. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";

  import { giveUpFocus } from "./focus";

  interface Props extends HTMLButtonAttributes {
    look?: "plain" | "primary" | "blue" | "danger" | "bare";
    icon?: LucideIcon;
    /** The name of a button that shows only its icon. */
    label?: string;
    /** Makes it a switch, which is on or off. */
    isOn?: boolean;
    isLarge?: boolean;
    href?: string;
    children?: Snippet;
  }

  const {
    look = "plain",
    icon: Icon,
    label,
    isOn,
    isLarge,
    href,
    children,
    ...rest
  }: Props = $props();
</script>

<svelte:element
  this={href ? "a" : "button"}
  {href}
  type={href ? undefined : "button"}
  title={label}
  aria-label={label}
  aria-pressed={isOn}
  onpointerup={giveUpFocus}
  {...rest}
  class={["button", look, { large: isLarge, square: !children }, rest.class]}
>
  {#if Icon}<Icon size={children ? "1.15em" : "1.35em"} aria-hidden="true" />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    --face: var(--card);
    --edge: var(--line);
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 0.8em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--face);
    box-shadow: inset 0 -2px var(--edge);
    color: var(--ink);
    font-weight: 650;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
    user-select: none;
    transition:
      background-color 0.15s,
      scale 0.15s var(--ease);

    > :global(svg) {
      flex: none;
    }

    &:active {
      scale: 0.96;
    }

    &:disabled {
      opacity: 0.45;
      cursor: default;
      scale: none;
    }
  }

  @media (hover: hover) {
    .button:hover:not(:disabled) {
      background: color-mix(in oklab, var(--face), var(--ink) 8%);
    }
  }

  .square {
    flex-shrink: 0;
    padding: 0;
  }

  .large {
    min-height: 3.5rem;
    border-radius: 1rem;
    font-size: 1.1875rem;
  }

  .primary,
  .blue,
  .danger {
    --edge: color-mix(in oklab, var(--face), black 20%);
    color: var(--on-accent);
  }

  .primary {
    --face: var(--accent);
  }

  .blue {
    --face: var(--blue);
    color: white;
  }

  .danger {
    --face: var(--bad);
  }

  .bare {
    --face: transparent;
    --edge: transparent;
  }

  [aria-pressed="true"]:not(.bare) {
    --face: var(--accent-soft);
    --edge: var(--accent);
  }
</style>
