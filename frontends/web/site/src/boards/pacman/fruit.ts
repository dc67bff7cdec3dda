// The fruit, each drawn as a few SVG paths in a square of 24 by 24.

import type { Fruit } from "$generated/engine";

import type { Canvas } from "./geometry";

/** A path and its colour. With a width it is drawn as a line, and otherwise it is filled. */
type Part = [path: string, colour: string, width?: number];

const LEAF = "#58d878";
const STALK = "#c99a5b";
const SHINE = "#ffffffb0";
const STAR = "M12 3L14.8 9L21.5 9.8L16.5 14.3L17.9 21L12 17.6L6.1 21L7.5 14.3L2.5 9.8L9.2 9Z";

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const PARTS: Record<Fruit, Part[]> = {
  cherry: [
    ["M7 13Q9 6 16 3Q15 9 17 14", STALK, 1.5],
    ["M16 3Q20 1 23 5Q18 7 16 3", LEAF],
    [disc(6.5, 16, 5), "#e8304f"],
    [disc(17, 17.5, 5), "#ff4d67"],
    ["M4 15.5Q4.3 13.8 6 13.4M14.5 17Q14.8 15.3 16.5 14.9", SHINE, 1.2],
  ],
  strawberry: [
    ["M12 6Q21 3 21 11Q19 20 12 23Q5 20 3 11Q3 3 12 6", "#ff4560"],
    ["M12 1L14 4L19 4L15.5 7L16 9.5L12 7.5L8 9.5L8.5 7L5 4L10 4Z", LEAF],
    ["M7 11v1M12 11v1M17 11v1M9.5 15v1M14.5 15v1M12 18.5v1", "#ffe9a8", 1.2],
  ],
  orange: [
    [disc(12, 13.5, 9), "#ff9a26"],
    ["M12 5Q14 0 20 2Q18 7 12 5", LEAF],
    ["M6 12Q6.5 8.5 9.5 7.5", SHINE, 1.4],
    ["M15 18h.1M17.5 15.5h.1M14.5 15h.1", "#d66f00", 1.2],
  ],
  apple: [
    ["M12 7Q20 3 21.5 11Q21.5 19 16 22.5L12 21.5L8 22.5Q2.5 19 2.5 11Q4 3 12 7", "#f5364a"],
    ["M12 7Q12 4 10.5 2", STALK, 1.5],
    ["M12.5 4.5Q14 0 19 1.5Q17.5 5.5 12.5 4.5", LEAF],
    ["M5.5 13Q5.3 9.5 8 8.8", SHINE, 1.4],
  ],
  melon: [
    ["M1 8a11 12 0 0 0 22 0Z", "#35b85d"],
    ["M2.8 8a9.2 10.2 0 0 0 18.4 0Z", "#e9ffd9"],
    ["M4 8a8 9 0 0 0 16 0Z", "#ff5470"],
    ["M8 10.5l-.3 1M12 12.5v1M16 10.5l.3 1", "#3a1020", 1.3],
  ],
  star: [
    [STAR, "#ffc928", 2.5],
    [STAR, "#ffe680"],
  ],
  bell: [
    [disc(12, 20, 2.6) + disc(12, 3, 1.8), "#d9951a"],
    ["M12 3.5Q18.5 4 18.5 12Q18.5 16 21.5 19H2.5Q5.5 16 5.5 12Q5.5 4 12 3.5", "#ffd23f"],
    ["M8.2 12Q8.2 8 10.5 6.7", SHINE, 1.4],
  ],
  key: [
    [`${disc(12, 6.5, 4)}M12 11V22M12 17h4M12 21h4.5`, "#9fe6ff", 2.6],
    ["M9.3 5.5Q10 3.8 12 3.5", SHINE, 1],
  ],
};

export function paintFruit(canvas: Canvas, fruit: Fruit): void {
  canvas.scale(1 / 17, 1 / 17);
  canvas.translate(-12, -12);

  for (const [path, colour, width] of PARTS[fruit]) {
    canvas.fillStyle = canvas.strokeStyle = colour;
    if (width === undefined) {
      canvas.fill(new Path2D(path));
    } else {
      canvas.lineWidth = width;
      canvas.stroke(new Path2D(path));
    }
  }
}
