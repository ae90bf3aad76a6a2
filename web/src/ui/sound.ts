/** The window's own sounds. */

import { preferences } from "./preferences";

export type Sound =
  | "click"
  | "pencil"
  | "reveal"
  | "press"
  | "slide"
  | "blocked"
  | "dug"
  | "reply"
  | "tick"
  | "strike"
  | "solved"
  | "defused"
  | "explosion";

const files = import.meta.glob<string>("../../../assets/sounds/*.wav", {
  eager: true,
  query: "?url",
  import: "default",
});
const decoded = new Map<Sound, Promise<AudioBuffer>>();
let context: AudioContext | undefined;

async function decode(sound: Sound, decoder: AudioContext): Promise<AudioBuffer> {
  const response = await fetch(files[`../../../assets/sounds/${sound}.wav`]!);
  return decoder.decodeAudioData(await response.arrayBuffer());
}

async function play(sound: Sound, delayMs: number): Promise<void> {
  context ??= new AudioContext();
  void context.resume();
  const due = context.currentTime + delayMs / 1000;
  if (!decoded.has(sound)) decoded.set(sound, decode(sound, context));
  const source = new AudioBufferSourceNode(context, { buffer: await decoded.get(sound) });
  // Squared, since the ear hears loudness by ratios.
  const loudness = new GainNode(context, { gain: (preferences.volume / 100) ** 2 });
  source.connect(loudness).connect(context.destination);
  source.start(due);
}

/** Where there is no sound to be had, the game goes on in silence. */
export function playSound(sound: Sound, delayMs = 0): void {
  if (preferences.mute || navigator.userActivation?.hasBeenActive === false) return;
  // Opening the device is slow, so the press that asks for a sound is painted first.
  setTimeout(() => void play(sound, delayMs).catch(() => decoded.delete(sound)));
}
