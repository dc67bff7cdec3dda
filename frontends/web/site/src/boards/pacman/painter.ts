// Paints one scene after another on a canvas.

import type {
  PacmanActor,
  PacmanScene,
  PacmanShape,
  PacmanSprite,
  Point,
  Size,
} from "$generated/engine";

import { paintAims } from "./aims";
import { cellSize, shoot, type Framing } from "./camera";
import { CLOCKWISE, type Canvas } from "./geometry";
import { Age, Motion } from "./motion";
import { FLASHING_WALLS, GOLD, NIGHT, wallColours, type WallColours } from "./palette";
import { paintPellets } from "./pellets";
import { paintSprite } from "./sprites";
import { WallCache } from "./wallCache";

export interface Look extends Framing {
  /** The canvas's size on the page, in CSS pixels. */
  room: Size;
  pixelRatio: number;
  /** Whether to leave out the flashing, and all movement that is only for show. */
  isCalm: boolean;
}

export class Painter {
  readonly #canvas: Canvas;
  readonly #font: string;
  readonly #motion = new Motion();
  readonly #burstAge = new Age();
  readonly #popupAge = new Age();
  #walls: WallCache[] = [];
  #isTurned = false;

  constructor(canvas: Canvas) {
    this.#canvas = canvas;
    this.#font = getComputedStyle(canvas.canvas).fontFamily;
  }

  paint(shape: PacmanShape, exactScene: PacmanScene, look: Look): void {
    const [canvas, scene] = [this.#canvas, this.#motion.smooth(exactScene)];
    const time = scene.tick + scene.tickFraction;
    const cell = cellSize(shape, look.room, look) * look.pixelRatio;
    const { transform, inSight } = shoot(shape, canvas.canvas, cell, scene.pacman, look.isTurned);
    this.#isTurned = look.isTurned;
    canvas.setTransform(transform);

    const isFlashing = scene.areWallsFlashing && !look.isCalm;
    const colours = isFlashing ? FLASHING_WALLS : wallColours(scene.levelNumber);
    this.#wallsOf(shape, colours, cell).paint(canvas, inSight);
    paintPellets(canvas, shape, {
      region: inSight,
      left: scene.pellets,
      time: look.isCalm ? 0 : time,
    });
    paintAims(canvas, scene.aims);

    const isBursting = scene.pacman.sprite?.kind === "burst";
    const burstAge = this.#burstAge.of(isBursting ? "burst" : undefined, time);
    if (scene.fruit) {
      this.#actor(shape, scene.fruit, look.isCalm ? 0 : time);
    }
    this.#actor(shape, scene.pacman, isBursting ? burstAge : time);
    for (const ghost of [...scene.ghosts].reverse()) {
      this.#actor(shape, ghost, time);
    }

    const popupAge = this.#popupAge.of(scene.popup ? JSON.stringify(scene.popup) : undefined, time);
    if (scene.popup) {
      const rise = look.isCalm ? 0 : 0.6 * (1 - Math.exp(-popupAge / 12));
      this.#label(shape, scene.popup[0], String(scene.popup[1]), "#8ff3ff", rise);
    }
    if (scene.ready) {
      this.#ready(shape, scene.ready);
    }
  }

  /** Two colours are kept, since the walls flash from one to the other. */
  #wallsOf(shape: PacmanShape, colours: WallColours, cell: number): WallCache {
    const sound = this.#walls.filter((walls) => walls.shape === shape && walls.cellPixels === cell);
    const found = sound.find((walls) => walls.colours.line === colours.line);
    if (found) {
      return found;
    }
    const walls = new WallCache(shape, colours, cell);
    this.#walls = [walls, ...sound.slice(0, 1)];
    return walls;
  }

  /** An actor that is part of the way through a tunnel fades out at one end and in at the other. */
  #actor({ width, height }: Size, { x, y, sprite }: PacmanActor, time: number): void {
    if (!sprite) {
      return;
    }
    const beyond = (at: number, cells: number): number =>
      Math.min(at, 0) + Math.max(at - (cells - 1), 0);
    const [across, down] = [beyond(x, width), beyond(y, height)];
    const through = Math.min(1, Math.abs(across + down));

    const paintAt = (place: Point, opacity: number): void =>
      this.#upright(place, () => {
        this.#canvas.globalAlpha = opacity;
        paintSprite(this.#canvas, this.#facing(sprite), time);
      });
    paintAt({ x, y }, 1 - through);
    if (through > 0) {
      paintAt({ x: x - Math.sign(across) * width, y: y - Math.sign(down) * height }, through);
    }
  }

  #facing(sprite: PacmanSprite): PacmanSprite {
    const isTurned = this.#isTurned && "heading" in sprite;
    return isTurned ? { ...sprite, heading: CLOCKWISE[sprite.heading] } : sprite;
  }

  /** The word runs along its corridor, so on a turned level its letters are one above another. */
  #ready(level: Size, { x, y }: Point): void {
    const word = "READY!";
    const parts = this.#isTurned ? [...word] : [word];
    parts.forEach((part, place) => {
      const along = 0.95 * (place - (parts.length - 1) / 2);
      this.#label(level, { x: x + along, y }, part, GOLD, 0);
    });
  }

  #label(level: Size, { x, y }: Point, text: string, colour: string, rise: number): void {
    // Browsers round a font's size, so the text is written large and scaled down.
    const [canvas, scale] = [this.#canvas, 40];
    // Text is wider than a cell, so at the screen's left and right edges it is moved inwards.
    const inside = (at: number, cells: number): number => Math.max(1, Math.min(at, cells - 2));
    const place = this.#isTurned
      ? { x, y: inside(y, level.height) }
      : { x: inside(x, level.width), y };

    this.#upright(place, () => {
      canvas.translate(0, 0.05 - rise);
      canvas.scale(1 / scale, 1 / scale);
      canvas.font = `800 ${scale}px ${this.#font}`;
      canvas.textAlign = "center";
      canvas.textBaseline = "middle";
      canvas.lineJoin = "round";
      canvas.lineWidth = scale * 0.35;
      canvas.strokeStyle = NIGHT;
      canvas.strokeText(text, 0, 0);
      canvas.fillStyle = colour;
      canvas.fillText(text, 0, 0);
    });
  }

  /** Paints round `place`, the right way up even if the level is on its side. */
  #upright({ x, y }: Point, paint: () => void): void {
    this.#canvas.save();
    this.#canvas.translate(x, y);
    this.#canvas.rotate(this.#isTurned ? -Math.PI / 2 : 0);
    paint();
    this.#canvas.restore();
  }
}
