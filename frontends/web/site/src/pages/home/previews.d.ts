// `build/previews.ts` makes this module.
declare module "virtual:previews" {
  const previews: import("./film").Previews;
  export default previews;
}
