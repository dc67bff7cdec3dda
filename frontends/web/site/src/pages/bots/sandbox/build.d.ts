// What the plugins in `site/build` provide.

declare module "*?script" {
  const text: string;
  export default text;
}

/** Where Pyodide's files are, and how many bytes each has. */
declare const __PYODIDE__: { folder: string; sizes: Record<string, number> };
