// Touching a board at a place of its own, such as a tile or a pixel.

import type { Page } from "@playwright/test";

export type Place = [x: number, y: number];

/** Where a `place` is on the screen, while a board shows the whole of a world of this size. */
export async function onScreen(page: Page, [width, height]: Place, [x, y]: Place): Promise<Place> {
  const board = page.getByRole("img", { name: /^(The maze|The map|Your picture)/ });
  await board.scrollIntoViewIfNeeded();
  const box = await board.boundingBox();
  if (!box) throw new Error("there is no board");

  const margin = Math.min(24, Math.max(6, Math.min(box.width, box.height) / 40));
  const scale = Math.min((box.width - 2 * margin) / width, (box.height - 2 * margin) / height);
  return [
    box.x + box.width / 2 + (x - (width - 1) / 2) * scale,
    box.y + box.height / 2 + (y - (height - 1) / 2) * scale,
  ];
}

export async function tapAt(page: Page, hasTouch: boolean, place: Place) {
  await (hasTouch ? page.touchscreen.tap(...place) : page.mouse.click(...place));
}

/** Moves real fingers. Each step of `steps` has a place for each finger. */
export async function moveFingers(page: Page, steps: Place[][], afterFirstMove = async () => {}) {
  const session = await page.context().newCDPSession(page);
  for (const [index, places] of steps.entries()) {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    const type = index === 0 ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    if (index === 1) await afterFirstMove();
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Drags a finger, or else the mouse, through `places`. */
export async function dragThrough(page: Page, hasTouch: boolean, places: Place[]) {
  const steps = places.map((place) => [place]);
  if (hasTouch) return moveFingers(page, steps);

  for (const [index, place] of places.entries()) {
    await page.mouse.move(...place);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
