// Where each node of the diagram goes, and which part of the diagram to show.

import { stratify, tree } from "d3-hierarchy";

import type { Point, Size, TreeNode } from "$generated/animals";

/** The size of a node's card, and the distance between the middles of neighbours, in pixels. */
export const CARD = { width: 152, height: 60 };
export const SPACING = { width: 168, height: 112 };

const MARGIN = 20;
/** A diagram that would have to shrink further than this to fit is shown only in part. */
const MIN_READABLE_SCALE = 0.72;
const MAX_FITTING_SCALE = 1.4;

export interface Placed extends Point {
  node: TreeNode;
  /** How far to the right of its parent it is. The top of the diagram has no parent. */
  reach?: number;
}

/** The place on the screen of the diagram's origin, and its scale. */
export interface Camera extends Point {
  scale: number;
}

/** Lays the nodes out as a tidy tree. Each place is the middle of a card. */
export function layOut(nodes: TreeNode[]): Placed[] {
  const top = stratify<TreeNode>()
    .id((_, index) => String(index))
    .parentId(({ parent }) => parent?.toString())(nodes);
  const tidy = tree<TreeNode>()
    .nodeSize([SPACING.width, SPACING.height])
    .separation((one, other) => (one.parent === other.parent ? 1 : 1.1));

  const laidOut = tidy(top).descendants();
  // However wide their branches spread, the chosen question's two answers stay in sight under it.
  const chosen = laidOut.find(({ data }) => data.isChosen);
  for (const child of chosen?.children ?? []) {
    const middle = child.parent?.x ?? 0;
    child.x = middle + (Math.sign(child.x - middle) * SPACING.width) / 2;
  }

  const placed = laidOut.map(({ x, data, parent }) => ({
    node: data,
    x,
    y: data.depth * SPACING.height,
    reach: parent ? x - parent.x : undefined,
  }));
  // An element that changed its place in this list would jump, and not glide.
  return placed.sort((one, other) => (one.node.key < other.node.key ? -1 : 1));
}

/**
 * Shows the whole diagram if it is readable like that, and otherwise the part around the chosen
 * node. `unit` is the scale at which text has its usual size. `chosenScale` is the player's own.
 */
export function frame(placed: Placed[], screen: Size, unit: number, chosenScale?: number): Camera {
  const extent = (axis: "x" | "y", card: number): [number, number] => {
    const middles = placed.map((place) => place[axis]);
    const room = card / 2 + MARGIN;
    return [Math.min(...middles) - room, Math.max(...middles) + room];
  };
  const [[left, right], [top, bottom]] = [extent("x", CARD.width), extent("y", CARD.height)];

  const fit = Math.min(screen.width / (right - left), screen.height / (bottom - top));
  const isRoomy = Math.min(screen.width, screen.height) > 420 * unit;
  const partScale = (isRoomy ? 1 : 0.8) * unit;
  const scale =
    chosenScale ??
    (fit >= MIN_READABLE_SCALE * unit ? Math.min(fit, MAX_FITTING_SCALE * unit) : partScale);

  // The chosen node goes in the middle, unless that would leave an empty band at one side.
  function offset(room: number, first: number, last: number, middle: number): number {
    const [least, most] = [room - last * scale, -first * scale];
    return least > most
      ? (least + most) / 2
      : Math.min(most, Math.max(least, room / 2 - middle * scale));
  }

  const chosen = placed.find(({ node }) => node.isChosen);
  const { x = 0, y = 0, reach = 0 } = chosen ?? {};
  // A question is shown with its two branches, and an animal with its neighbour and their question.
  const lean = chosen?.node.isOpen
    ? { x: 0, y: SPACING.height / 2 }
    : { x: (-Math.sign(reach) * SPACING.width) / 2, y: -SPACING.height / 2 };
  return {
    x: offset(screen.width, left, right, x + lean.x),
    y: offset(screen.height, top, bottom, y + lean.y),
    scale,
  };
}
