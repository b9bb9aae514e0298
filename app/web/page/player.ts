import { Downloads } from "./downloads.ts";
import { Engine, type Listener, type Value } from "./engine.ts";
import { listen } from "./input.ts";
import { Loop } from "./loop.ts";
import { Rooms } from "./rooms.ts";
import { Speaker } from "./speaker.ts";
import { View } from "./view.ts";

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

interface Parts {
    rooms: Rooms;
    engine: Engine;
    speaker: Speaker;
    loop: Loop;
}

/** One game, from its first fetch until its element leaves the page or is given another. */
export class Player implements Listener {
    /** Kept at the first frame. */
    readonly ready: Promise<void>;
    readonly values = new Map<string, Value>();
    readonly #host: HTMLElement;
    readonly #view: View;
    readonly #restart: () => void;
    readonly #closing = new AbortController();
    #gl: WebGL2RenderingContext | null = null;
    #parts?: Parts;
    #room?: string;
    #isReady = false;

    constructor(host: HTMLElement, root: ShadowRoot, restart: () => void) {
        this.#host = host;
        this.#view = new View(root);
        this.#restart = restart;
        this.ready = this.#open();
        this.ready.catch((error) => this.fail(error));
    }

    /** Makes the call now, or else as soon as the game has started. */
    send(call: (engine: Engine) => void): void {
        if (this.#isReady) this.#parts?.loop.send(call);
        else this.ready.then(() => this.send(call), Boolean);
    }

    async trace(times: readonly number[], input: string): Promise<string> {
        await this.ready;
        const { engine, rooms } = this.#parts as Parts;
        return rooms.retrying(() => engine.call("trace", times.join(","), input));
    }

    close(): void {
        this.#stop();
        this.#gl?.getExtension("WEBGL_lose_context")?.loseContext(); // a page may have only a few
    }

    fail(error: unknown): void {
        if (this.#closing.signal.aborted) return;
        this.#stop();
        this.#view.showMessage((error as Error).message, { label: "Try again", act: this.#restart });
    }

    /** The run waits for this room, so it asks the user to try again for as long as that fails. */
    async fetch(room: string): Promise<void> {
        for (;;) {
            this.#view.showLoading();
            try {
                await this.#parts?.rooms.fetch(room);
                return this.#view.showScene();
            } catch (error) {
                const { message } = error as Error;
                await new Promise<void>((act) => this.#view.showMessage(message, { label: "Try again", act }));
            }
        }
    }

    enter(room: string, title: string, width: number, height: number): void {
        if (this.#room === undefined) this.#view.setNaturalSize(width, height);
        this.#room = room;
        this.#view.canvas.setAttribute("aria-label", title);
        this.#parts?.loop.noteNewRoom();
        this.ready.then(() => this.#lookAhead(room)).catch(Boolean); // a room that is needed is asked for again
    }

    change(name: string, value: Value): void {
        this.values.set(name, value);
        if (this.#isReady) this.#host.dispatchEvent(new CustomEvent("change", { detail: { name, value } }));
    }

    notify(message: string): void {
        this.#view.showNote(message);
    }

    fullscreen(how: string): void {
        const isOn = this.#host.matches(":fullscreen");
        if (how === (isOn ? "on" : "off")) return;
        // A browser allows it only just after a gesture, and an iPhone's not at all.
        (isOn ? document.exitFullscreen() : this.#host.requestFullscreen?.())?.catch(console.warn);
    }

    quit(): void {
        this.fullscreen("off");
        this.#stop();
        this.#view.showMessage("The game is closed.", { label: "Play again", act: this.#restart });
    }

    async #open(): Promise<void> {
        const view = this.#view;
        const { signal } = this.#closing;
        const src = new URL(this.#host.getAttribute("src") ?? "", document.baseURI);
        const downloads = new Downloads(signal, (share) => view.setProgress(share));
        const rooms = await Rooms.open(src, downloads, (module) => Engine.create(module, this.#context()));
        await rooms.fetch(rooms.start);
        const engine = await rooms.engine;
        const speaker = new Speaker(engine);
        const loop = new Loop(engine, view, this.#context(), speaker, this);
        this.#parts = { rooms, engine, speaker, loop };
        engine.listener = this;
        const seed = this.#host.getAttribute("seed") ?? `${crypto.getRandomValues(new Uint32Array(1))[0]}`;
        await rooms.retrying(() => engine.call("start", rooms.start, src.pathname, seed, navigator.language, ""));
        signal.throwIfAborted();

        view.fit();
        engine.call("resize", view.canvas.width, view.canvas.height);
        engine.call("drawFrame");
        view.showScene();
        this.#watch(this.#parts);
        if (this.#host.hasAttribute("autofocus")) view.focus();
        this.#isReady = true;
        loop.dropTime();
        loop.turn();
        view.setText(engine.call("visibleText"));
    }

    #context(): WebGL2RenderingContext {
        this.#closing.signal.throwIfAborted();
        this.#gl ??= this.#view.canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
        if (!this.#gl) throw new Error("This needs WebGL 2, which this browser lacks or has switched off.");
        return this.#gl;
    }

    /** Fetches, loads and decodes the rooms that this one leads to, in steps that leave time for frames and sound. */
    async #lookAhead(room: string): Promise<void> {
        const { engine, rooms, speaker } = this.#parts as Parts;
        do {
            await nextTask();
            if (this.#room !== room || this.#closing.signal.aborted) return;
            speaker.fillAhead();
        } while (await rooms.retrying(() => engine.call("lookAhead")));
    }

    #watch({ speaker, loop }: Parts): void {
        const view = this.#view;
        const { signal } = this.#closing;
        const on = (target: EventTarget, type: string, act: (event: Event) => void) =>
            target.addEventListener(type, act, { signal });
        listen(view, (call) => loop.send(call), signal);
        for (const gesture of ["pointerdown", "pointerup", "keydown"]) on(view.stage, gesture, () => speaker.unlock());

        const hide = () => loop.send((engine) => engine.call("hide"));
        on(window, "pagehide", hide);
        on(document, "visibilitychange", () => {
            loop.followVisibility();
            speaker.setMuted(document.hidden);
            if (document.hidden) hide();
        });

        on(view.canvas, "webglcontextlost", (event) => {
            event.preventDefault(); // or it would never come back
            loop.send((engine) => engine.call("forgetGraphics"));
        });
        on(view.canvas, "webglcontextrestored", () => loop.turn());

        // Resizing clears a canvas, so it is drawn before the browser next paints.
        const fit = () => {
            if (!view.fit()) return;
            loop.send((engine) => engine.call("resize", view.canvas.width, view.canvas.height));
            loop.turn();
        };
        const watchPixelRatio = () => {
            fit();
            matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchPixelRatio, {
                signal,
                once: true,
            });
        };
        watchPixelRatio();
        const sight = new IntersectionObserver((entries) => {
            loop.isInView = entries.at(-1)?.isIntersecting ?? true;
            loop.turn();
        });
        for (const observer of [new ResizeObserver(fit), sight]) {
            observer.observe(view.canvas);
            signal.addEventListener("abort", () => observer.disconnect());
        }
    }

    #stop(): void {
        if (this.#closing.signal.aborted) return;
        this.#closing.abort();
        if (this.#isReady) this.#parts?.loop.send((engine) => engine.call("hide"));
        this.#parts?.loop.stop();
        this.#parts?.speaker.close();
    }
}
