// A small preference of this browser, such as the theme. It is not part of the data folder.

export class Setting<Value extends string> {
  readonly #key: string;
  #value: Value;

  /** The first of `choices` is the default. */
  constructor(name: string, choices: readonly [Value, ...Value[]]) {
    this.#key = `parlour-setting/${name}`;
    this.#value = $state(choices.find((choice) => choice === this.#read()) ?? choices[0]);
  }

  get value(): Value {
    return this.#value;
  }

  set value(value: Value) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, value);
    } catch {
      // It still holds until the tab is closed.
    }
  }

  #read(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }
}
