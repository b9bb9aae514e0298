import { type Engine, NotFetched } from "./engine.ts";
import type { Speaker } from "./speaker.ts";
import type { View } from "./view.ts";

/** After a stall, this much is made up at most, and the rest is dropped. */
const longestCatchUpMs = 250;
/** Work that is due this soon waits for the next frame rather than for a timer. */
const soonMs = 20;
const longestTimerMs = 3_600_000;
const textEveryMs = 300;

export interface LoopOwner {
    /** Settles once the room is there. */
    fetch(room: string): Promise<void>;
    fail(error: unknown): void;
}

/** Lets time pass, draws if anything has changed, and sleeps for as long as it may. */
export class Loop {
    /** While it is scrolled out of sight, time passes and nothing is drawn. */
    isInView = true;
    readonly #engine: Engine;
    readonly #view: View;
    readonly #gl: WebGL2RenderingContext;
    readonly #speaker: Speaker;
    readonly #owner: LoopOwner;
    /** The moment up to which time has passed, and the one at which the run next has work. */
    #last = performance.now();
    #due = 0;
    #isHeld = false;
    #isHidden = document.hidden;
    #isStopped = false;
    #isNewRoom = false;
    #frame = 0;
    #timer = 0;
    #textTimer = 0;

    constructor(engine: Engine, view: View, gl: WebGL2RenderingContext, speaker: Speaker, owner: LoopOwner) {
        this.#engine = engine;
        this.#view = view;
        this.#gl = gl;
        this.#speaker = speaker;
        this.#owner = owner;
    }

    /** Time passes first, so that input that ends a long sleep belongs to now. */
    send<Result>(call: (engine: Engine) => Result): Result | undefined {
        return this.#guarded(() => {
            this.#passTime(performance.now());
            this.#wake();
            return call(this.#engine);
        });
    }

    /** One turn, here and now. */
    turn(now = performance.now()): void {
        this.#guarded(() => {
            this.#passTime(now);
            this.#speaker.update();
            this.#show();
            this.#sleep();
        });
    }

    /** No time passes in a hidden tab. */
    followVisibility(): void {
        this.#guarded(() => this.#passTime(performance.now()));
        this.#isHidden = document.hidden;
        this.dropTime();
        this.#cancel();
        this.#wake();
    }

    /** What has taken time since the last turn is not the scene's to make up. */
    dropTime(): void {
        this.#last = performance.now();
    }

    noteNewRoom(): void {
        this.#isNewRoom = true;
    }

    stop(): void {
        this.#isStopped = true;
        this.#cancel();
        clearTimeout(this.#textTimer);
    }

    #guarded<Result>(job: () => Result): Result | undefined {
        try {
            return this.#isStopped ? undefined : job();
        } catch (error) {
            this.#owner.fail(error);
            return undefined;
        }
    }

    #passTime(now: number): void {
        if (this.#isHeld || this.#isHidden) return;
        const elapsed = Math.min(now, Math.max(this.#due, this.#last) + longestCatchUpMs) - this.#last;
        this.#last = Math.max(now, this.#last);
        try {
            this.#engine.call("advance", Math.max(elapsed, 0));
        } catch (error) {
            if (!(error instanceof NotFetched)) throw error;
            this.#isHeld = true;
            this.#owner.fetch(error.room).then(() => {
                this.#isHeld = false;
                this.dropTime();
                this.#wake();
            });
        }
    }

    #show(): void {
        const engine = this.#engine;
        const { canvas } = this.#view;
        if (this.#isHeld) return;
        this.#view.setTyping(engine.call("isTyping") !== 0);
        if (this.#isNewRoom) {
            canvas.style.touchAction = engine.call("takesDrags") ? "none" : "manipulation";
            this.#speaker.fillAhead();
        }
        if (!this.isInView || this.#gl.isContextLost()) return;
        const isDrawn = this.#draw();
        canvas.style.cursor = { hand: "pointer", none: "none" }[engine.call("cursor")] ?? "";
        if (this.#isNewRoom) this.dropTime();
        this.#isNewRoom = false;
        if (!isDrawn || this.#textTimer) return;
        this.#textTimer = window.setTimeout(() => {
            this.#textTimer = 0;
            this.#view.setText(engine.call("visibleText"));
        }, textEveryMs);
    }

    #draw(): boolean {
        try {
            return this.#engine.call("drawFrame") !== 0;
        } catch (error) {
            if (this.#gl.isContextLost()) return false; // in mid-frame; it is drawn again when the context is back
            throw error;
        }
    }

    #sleep(): void {
        this.#cancel();
        if (this.#isHeld || this.#isStopped || this.#isHidden) return;
        this.#due = this.#last + this.#engine.call("timeUntilWork", this.isInView && !this.#gl.isContextLost());
        const wait = this.#due - performance.now();
        if (wait <= soonMs) this.#wake();
        else if (wait < Infinity) this.#timer = window.setTimeout(() => this.#wake(), Math.min(wait, longestTimerMs));
    }

    #wake(): void {
        if (this.#frame || this.#isStopped || this.#isHidden) return;
        // A browser gives no frames to an iframe that is out of sight, and then the scene simply waits.
        this.#frame = requestAnimationFrame((now) => this.turn(now));
    }

    #cancel(): void {
        cancelAnimationFrame(this.#frame);
        clearTimeout(this.#timer);
        this.#frame = 0;
    }
}
