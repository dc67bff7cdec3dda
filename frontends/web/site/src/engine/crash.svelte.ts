/** The message of a panic in the engine, which cannot be used after one. */
export const crash = $state({ message: "" });
