import type { Engine } from "./engine.ts";

/** The mixer's. */
const rate = 48000;
// In seconds: how far ahead sound is queued, which is also how late a new sound starts while another plays.
const shortestLead = 0.08;
const longestLead = 0.6;
const fillEveryMs = 20;
/** A context uses CPU for as long as it runs. */
const silenceBeforeRestMs = 3000;

/**
 * Queues the mixer's samples, each block from the very frame at which the last one ends. An audio worklet could not
 * reach the mixer without shared memory, which needs special headers.
 */
export class Speaker {
    readonly #engine: Engine;
    #context?: AudioContext;
    #isMuted = false;
    #isPlaying = false;
    /** The context's frame up to which sound is queued. */
    #queuedUntil = 0;
    #lead = shortestLead;
    #lastFill = 0;
    #timer = 0;

    constructor(engine: Engine) {
        this.#engine = engine;
    }

    /** Call it during each gesture, as only then does a browser let sound start. */
    unlock(): void {
        this.#context ??= new AudioContext({ sampleRate: rate });
        this.#context.onstatechange = () => this.update();
        this.#context.resume();
        this.#isPlaying = true; // so that update() lets it rest again if there is nothing to play
        this.update();
    }

    setMuted(isMuted: boolean): void {
        this.#isMuted = isMuted;
        this.update();
    }

    /** Takes the run's latest cues. */
    update(): void {
        const context = this.#context;
        const wasPlaying = this.#isPlaying;
        this.#isPlaying = this.#engine.call("updateSound", context !== undefined && !this.#isMuted) !== 0;
        if (!context || !(this.#isPlaying || wasPlaying)) return;
        clearTimeout(this.#timer);
        if (!this.#isPlaying) {
            this.#timer = window.setTimeout(() => context.suspend(), silenceBeforeRestMs);
            return;
        }
        if (!wasPlaying) {
            this.#lastFill = context.currentTime;
            context.resume();
        }
        // The lead follows the longest recent wait, so that a slow device gets a later sound rather than a broken one.
        const waited = context.currentTime - this.#lastFill;
        this.#lastFill = context.currentTime;
        this.#lead = Math.min(Math.max(this.#lead - waited / 20, shortestLead, 2 * waited), longestLead);
        this.#fill(this.#lead);
        if (context.state === "running") this.#timer = window.setTimeout(() => this.update(), fillEveryMs);
    }

    /** Queues enough to last through a job that may take long, such as the first frame of a room. */
    fillAhead(): void {
        if (this.#isPlaying) this.#fill(longestLead / 2);
    }

    close(): void {
        clearTimeout(this.#timer);
        if (!this.#context) return;
        this.#context.onstatechange = null;
        this.#context.close();
    }

    #fill(lead: number): void {
        const context = this.#context;
        if (context?.state !== "running") return;
        const now = Math.ceil(context.currentTime * rate);
        if (this.#queuedUntil <= now) this.#queuedUntil = now + Math.ceil((2 * context.baseLatency + 0.005) * rate);
        const frames = Math.ceil(now + lead * rate - this.#queuedUntil);
        if (frames < rate / 100) return;
        const samples = this.#engine.mix(frames);
        const buffer = context.createBuffer(2, frames, rate);
        for (const side of [0, 1]) {
            const channel = buffer.getChannelData(side);
            for (let frame = 0; frame < frames; frame++) channel[frame] = samples[2 * frame + side] as number;
        }
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(this.#queuedUntil / rate);
        this.#queuedUntil += frames;
    }
}
