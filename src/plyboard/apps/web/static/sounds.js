// Sounds are synthesised, as notes of [delay, frequency, length] in seconds and hertz.

/** @type {Record<string, [delay: number, frequency: number, length: number][]>} */
const NOTES = {
  clack: [[0, 330, 0.07]],
  hit: [
    [0, 196, 0.1],
    [0.06, 147, 0.14],
  ],
  dice: [
    [0, 620, 0.03],
    [0.06, 540, 0.03],
    [0.13, 700, 0.03],
    [0.22, 480, 0.05],
  ],
  cube: [
    [0, 392, 0.1],
    [0.1, 523, 0.16],
  ],
  end: [
    [0, 392, 0.14],
    [0.14, 494, 0.14],
    [0.28, 587, 0.35],
  ],
};

/** @type {AudioContext | undefined} */
let context;

/** @param {string} name */
export function playSound(name) {
  context ??= new AudioContext();
  // A context that was made before the first click starts out silent.
  if (context.state === "suspended") context.resume();
  for (const [delay, frequency, length] of NOTES[name] ?? []) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
