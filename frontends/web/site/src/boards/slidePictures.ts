// The addresses of Slide's built-in pictures, which the build paints.

const FILES = import.meta.glob<string>("../../generated/pictures/*.jpg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

export function pictureUrl(name: string, size: "large" | "medium" | "small" = "large"): string {
  const ending = size === "large" ? "" : `-${size}`;
  return FILES[`../../generated/pictures/${name}${ending}.jpg`] ?? "";
}
