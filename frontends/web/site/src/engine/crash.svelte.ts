/** The message of a panic in this page's module, which cannot be used after one. */
export const crash = $state({ message: "" });
