import { afterEach, expect, test, vi } from 'vitest';

async function setUp() {
  const start = vi.fn<(at: number) => void>();
  const stop = vi.fn();
  const param = () => ({
    setValueAtTime: vi.fn(),
    setTargetAtTime: vi.fn(),
    linearRampToValueAtTime: vi.fn(),
    exponentialRampToValueAtTime: vi.fn(),
  });
  const node = (): object => ({
    context,
    start,
    stop,
    connect: vi.fn(),
    gain: param(),
    frequency: param(),
    threshold: {},
    knee: {},
  });
  const context = {
    currentTime: 0,
    state: 'suspended',
    resume: vi.fn(() => Promise.resolve()),
    createGain: node,
    createOscillator: node,
    createBufferSource: node,
    createBiquadFilter: node,
    createDynamicsCompressor: node,
    createBuffer: () => ({ getChannelData: () => new Float32Array(1) }),
  };
  const created = vi.fn(function () {
    return context;
  });
  vi.stubGlobal('AudioContext', created);
  // Each test's copy of the module listens to a window of its own.
  const target = new EventTarget();
  vi.stubGlobal('window', target);
  vi.resetModules();
  const gesture = () => target.dispatchEvent(new Event('keydown'));
  const speaker = await import('@critical-mass/sound/speaker.ts');
  return {
    ...speaker,
    ...(await import('@critical-mass/sound/output.ts')),
    ...(await import('@critical-mass/player/sound/sound.ts')),
    context,
    created,
    start,
    stop,
    gesture,
  };
}

afterEach(() => {
  vi.unstubAllGlobals();
});

test('waits for a gesture, and resumes on later ones', async () => {
  const { playEvents, playCue, created, context, start, gesture } = await setUp();
  playEvents([{ type: 'escaped', time: 0 }]);
  expect(created).not.toHaveBeenCalled();
  gesture();
  gesture();
  playCue('hint');
  expect(created).toHaveBeenCalledOnce();
  expect(context.resume).toHaveBeenCalledTimes(2);
  expect(start).toHaveBeenCalledOnce();
});

test('mute creates and schedules nothing', async () => {
  const { setVolume, playCue, created, start, gesture } = await setUp();
  setVolume(0);
  gesture();
  playCue('hint');
  expect(created).not.toHaveBeenCalled();
  setVolume(1);
  playCue('hint');
  setVolume(0);
  playCue('undo');
  expect(start).toHaveBeenCalledOnce();
});

test('a long chain ripples, up to a cap', async () => {
  const { playEvents, start, gesture } = await setUp();
  gesture();
  playEvents(Array.from({ length: 120 }, (_, i) => ({ type: 'exploded', wave: i >> 1 }) as never));
  expect(start).toHaveBeenCalledTimes(24);
  expect(start).toHaveBeenNthCalledWith(1, 0.015);
  expect(start).toHaveBeenNthCalledWith(3, expect.closeTo(0.125));
});

test('a tune can be stopped', async () => {
  const { playEvents, stopTune, stop, gesture } = await setUp();
  gesture();
  playEvents([{ type: 'timeout', time: 0 }]);
  stop.mockClear();
  stopTune();
  expect(stop.mock.calls).toEqual([[0.05], [0.05], [0.05]]);
});

test('does not throw without Web Audio', async () => {
  const { playCue, gesture } = await setUp();
  vi.stubGlobal('AudioContext', undefined);
  gesture();
  expect(() => {
    playCue('hint');
  }).not.toThrow();
});
