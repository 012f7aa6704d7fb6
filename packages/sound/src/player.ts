import { parse } from './notation.ts';

export type Voice = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
export type Track = readonly [voice: Voice, level: number, notation: string];
/** Tracks that sound together. */
export type Score = readonly Track[];

export interface Playing {
  /** When the last track ends, on the context's clock. */
  readonly end: number;
  stop(): void;
}

const FADE = 0.005;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    buffer.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
    noises.set(context, buffer);
  }
  return buffer;
}

/** A source, and the node that carries its pitch: for noise, a low-pass filter. */
function createVoice(context: BaseAudioContext, voice: Voice) {
  if (voice !== 'noise') {
    const source = context.createOscillator();
    source.type = voice;
    return { source, pitched: source };
  }
  const source = context.createBufferSource();
  const pitched = context.createBiquadFilter();
  source.buffer = noiseOf(context);
  source.loop = true;
  source.connect(pitched);
  return { source, pitched };
}

/** Schedules a score at `at` on the context's clock, with one source a track however long it is. */
export function play(output: AudioNode, score: Score, at = output.context.currentTime): Playing {
  const { context } = output;
  // Parsed first, so that a mistake in one track leaves no other playing.
  const tracks = score.map(([voice, level, notation]) => ({ voice, level, ...parse(notation) }));
  const fader = context.createGain();
  fader.connect(output);
  let sounding = tracks.length;

  const sources = tracks.map(({ voice, level, notes, duration: total }) => {
    const { source, pitched } = createVoice(context, voice);
    const envelope = context.createGain();
    const { gain } = envelope;
    gain.value = 0;
    for (const { start, duration, pitch, endPitch } of notes) {
      const from = at + start;
      // Just short of the next note, so that rounding cannot reorder their events.
      const to = from + duration * 0.99;
      const fade = Math.min(FADE, duration / 4);
      pitched.frequency.setValueAtTime(pitch, from);
      pitched.frequency.exponentialRampToValueAtTime(endPitch, to);
      gain.setValueAtTime(0, from);
      gain.linearRampToValueAtTime(level, from + fade);
      gain.exponentialRampToValueAtTime(level / 6, to - fade);
      gain.linearRampToValueAtTime(0, to);
    }
    pitched.connect(envelope);
    envelope.connect(fader);
    source.onended = () => {
      if (--sounding === 0) fader.disconnect();
    };
    source.start(at);
    source.stop(at + total);
    return source;
  });

  return {
    end: at + Math.max(0, ...tracks.map(({ duration }) => duration)),
    stop() {
      fader.gain.setTargetAtTime(0, context.currentTime, FADE);
      for (const source of sources) source.stop(context.currentTime + 10 * FADE);
    },
  };
}
