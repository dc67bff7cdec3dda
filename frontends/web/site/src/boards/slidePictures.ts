// The addresses of Slide's built-in pictures, which the build paints.

const FILES = import.meta.glob<string>("../../generated/pictures/*.jpg", {
  eager: true,
  query: "?no-inline",
  import: "default",
});

export function pictureUrl(name: string, isSmall = false): string {
  return FILES[`../../generated/pictures/${name}${isSmall ? "-small" : ""}.jpg`] ?? "";
}
