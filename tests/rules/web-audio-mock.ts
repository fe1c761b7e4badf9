import { onTestFinished, vi } from 'vitest';

class Param {
  setTargetAtTime() {}
  cancelScheduledValues() {}
}

class Node {
  gain = new Param();
  constructor(
    public context,
    public options = {},
  ) {}
  connect(next) {
    return next;
  }
}

/** A mock of Web Audio for one test. It makes no sound: it has a clock to set, and lists the cues that were started. */
export function mockWebAudio() {
  const context = {
    state: 'running',
    currentTime: 0,
    destination: {},
    createBuffer: (_, length, rate) => ({ duration: length / rate, copyToChannel() {} }),
  };
  const started: { seconds: number; stopped: boolean }[] = [];
  class Source extends Node {
    seconds = this.options.buffer.duration;
    stopped = false;
    start() {
      if (!this.options.loop) started.push(this);
    }
    stop() {
      this.stopped = true;
    }
  }
  // No timer runs, so only the cues that a test plays are rendered.
  vi.useFakeTimers();
  for (const name of ['GainNode', 'StereoPannerNode', 'DynamicsCompressorNode', 'WaveShaperNode'])
    vi.stubGlobal(name, Node);
  vi.stubGlobal('AudioBufferSourceNode', Source);
  vi.stubGlobal('AudioContext', new Proxy(class {}, { construct: () => context }));
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.useRealTimers();
  });
  return { context, started };
}
