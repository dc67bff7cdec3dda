// A very small synthesiser. Every sound is made of notes, so the site needs no sound files.

export interface Note {
  /** In semitones above middle C. */
  pitch: number;
  /** The pitch that it slides to. */
  slide?: number;
  /** When it starts, and how long it lasts, in seconds. */
  start: number;
  length: number;
  wave: OscillatorType;
  volume: number;
}

const MIDDLE_C_HERTZ = 261.63;
const LOUDNESS = 0.3;

let context: AudioContext | undefined;

/** A browser lets a page make sound only after a tap or a key, so call this for each of those. */
export function wake(): void {
  if (typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  // This fails if there is nothing to play through, and the game then goes on in silence.
  if (context.state !== "running") context.resume().catch(() => {});
}

function hertz(pitch: number): number {
  return MIDDLE_C_HERTZ * 2 ** (pitch / 12);
}

/** Plays `notes`, and returns a function that cuts them short. */
export function play(notes: Note[]): () => void {
  const audio = context;
  if (audio?.state !== "running") return () => {};

  const output = new GainNode(audio, { gain: LOUDNESS });
  output.connect(audio.destination);

  for (const { pitch, slide, start, length, wave, volume } of notes) {
    const [from, to] = [audio.currentTime + start, audio.currentTime + start + length];
    const voice = new OscillatorNode(audio, { type: wave });
    voice.frequency.setValueAtTime(hertz(pitch), from);
    if (slide !== undefined) voice.frequency.exponentialRampToValueAtTime(hertz(slide), to);

    // A note that started or stopped at full volume would click.
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(volume, from + 0.006);
    envelope.gain.exponentialRampToValueAtTime(volume / 3, from + 0.7 * length);
    envelope.gain.linearRampToValueAtTime(0, to);

    voice.connect(envelope).connect(output);
    voice.start(from);
    voice.stop(to);
  }
  return () => void output.gain.setTargetAtTime(0, audio.currentTime, 0.02);
}
