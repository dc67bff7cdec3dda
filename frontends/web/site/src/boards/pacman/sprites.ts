// Paints Pac-Man, the ghosts and the fruit. A sprite is about 1.4 cells wide.

import type { Direction, PacmanSprite, Point } from "$generated/engine";

import { paintFruit } from "./fruit";
import { STEPS } from "../shapes";
import { fillCircle, FULL_TURN, paintGlow, type Canvas } from "./geometry";
import { GHOST_COLOURS, GOLD } from "./palette";

const RADIUS = 0.68;
const MIDDLE: Point = { x: 0, y: 0 };
const INK = "#1b1640";
const BURST_TICKS = 12;

/**
 * Paints `sprite` round the point 0,0 of a canvas that is scaled to cells. `time` is in ticks, and
 * drives its animation. For a burst, it counts from the burst's start.
 */
export function paintSprite(canvas: Canvas, sprite: PacmanSprite, time = 0): void {
  canvas.save();
  canvas.lineCap = canvas.lineJoin = "round";

  switch (sprite.kind) {
    case "pacman": {
      const chewing = 0.135 + 0.125 * Math.sin(time * 0.52);
      paintPacman(canvas, sprite.heading, sprite.isChewing ? chewing : sprite.mouth);
      if (sprite.isShielded) {
        paintShield(canvas, time);
      }
      break;
    }
    case "burst":
      paintBurst(canvas, Math.min(1, time / BURST_TICKS));
      break;
    case "ghost":
      paintSheet(canvas, GHOST_COLOURS[sprite.name], time);
      paintEyes(canvas, sprite.heading);
      break;
    case "frightened":
      paintSheet(canvas, sprite.isFlashing ? "#f1f0ff" : "#4b4df0", 2 * time);
      paintFrightenedFace(canvas, sprite.isFlashing ? "#f0405a" : "#ffffff");
      break;
    case "eyes":
      paintEyes(canvas, sprite.heading);
      break;
    case "fruit":
      canvas.rotate(0.12 * Math.sin(time / 9));
      paintFruit(canvas, sprite.fruit);
      break;
  }
  canvas.restore();
}

function paintPacman(canvas: Canvas, heading: Direction, mouth: number): void {
  const { x, y } = STEPS[heading];
  const jaw = mouth * Math.PI;

  canvas.save();
  canvas.globalAlpha *= 1 - mouth;
  paintGlow(canvas, MIDDLE, 1.3, GOLD);
  canvas.restore();

  // He is mirrored to face left, since turning him would put his eye under his mouth.
  canvas.rotate((y * Math.PI) / 2);
  canvas.scale(x || 1, 1);

  const skin = canvas.createRadialGradient(-0.15, -0.25, 0.05, 0, 0, RADIUS);
  skin.addColorStop(0, "#fff3a1");
  skin.addColorStop(0.55, "#ffd83b");
  skin.addColorStop(1, "#ffb21e");
  canvas.fillStyle = skin;
  canvas.beginPath();
  canvas.moveTo(-0.14 * (1 - mouth), 0);
  canvas.arc(0, 0, RADIUS, jaw, FULL_TURN - jaw);
  canvas.fill();

  if (mouth < 0.4) {
    const angle = 1.2 + jaw * 0.55;
    canvas.fillStyle = INK;
    fillCircle(canvas, 0.4 * Math.cos(angle), -0.4 * Math.sin(angle), 0.085);
  }
}

function paintShield(canvas: Canvas, time: number): void {
  canvas.strokeStyle = "#bff4ff";
  canvas.lineWidth = 0.08;
  canvas.setLineDash([0.4, 0.3]);
  canvas.lineDashOffset = time / 20;
  canvas.beginPath();
  canvas.arc(0, 0, 0.89, 0, FULL_TURN);
  canvas.stroke();
}

function paintBurst(canvas: Canvas, progress: number): void {
  const sparks = 10;

  canvas.globalAlpha *= 1 - progress ** 2;
  paintGlow(canvas, MIDDLE, 1 + progress, GOLD);
  canvas.beginPath();
  for (let spark = 0; spark < sparks; spark++) {
    canvas.rotate(FULL_TURN / sparks);
    canvas.moveTo(0.2 + progress, 0);
    canvas.lineTo(0.55 + 0.8 * progress, 0);
  }
  canvas.strokeStyle = GOLD;
  canvas.lineWidth = 0.12;
  canvas.stroke();
}

/** A ghost's body, with a hem that ripples. */
function paintSheet(canvas: Canvas, colour: string, time: number): void {
  const [half, pieces] = [RADIUS - 0.04, 24];
  paintGlow(canvas, MIDDLE, 1.25, colour);

  canvas.beginPath();
  canvas.arc(0, -0.04, half, Math.PI, 0);
  for (let piece = 0; piece <= pieces; piece++) {
    const along = piece / pieces;
    const ripple = Math.sin(3 * FULL_TURN * along + time / 3.5);
    canvas.lineTo(half * (1 - 2 * along), 0.58 + 0.09 * ripple);
  }
  canvas.fillStyle = colour;
  canvas.fill();

  const light = canvas.createLinearGradient(-0.3, -RADIUS, 0.1, RADIUS);
  light.addColorStop(0, "#ffffff66");
  light.addColorStop(0.4, "#ffffff00");
  light.addColorStop(0.6, "#20004000");
  light.addColorStop(1, "#20004048");
  canvas.fillStyle = light;
  canvas.fill();
}

function paintEyes(canvas: Canvas, heading: Direction): void {
  const look = STEPS[heading];

  for (const side of [-0.25, 0.25]) {
    const [x, y] = [side + 0.08 * look.x, -0.1 + 0.08 * look.y];
    canvas.fillStyle = "#ffffff";
    canvas.beginPath();
    canvas.ellipse(x, y, 0.19, 0.23, 0, 0, FULL_TURN);
    canvas.fill();

    canvas.fillStyle = INK;
    fillCircle(canvas, x + 0.08 * look.x, y + 0.11 * look.y, 0.11);
  }
}

function paintFrightenedFace(canvas: Canvas, colour: string): void {
  canvas.fillStyle = canvas.strokeStyle = colour;
  fillCircle(canvas, -0.22, -0.14, 0.1);
  fillCircle(canvas, 0.22, -0.14, 0.1);

  canvas.lineWidth = 0.08;
  canvas.stroke(new Path2D("M-.36 .26q.09-.16 .18 0t.18 0t.18 0t.18 0"));
}
