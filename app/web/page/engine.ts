// The calls between the page and the compiled player. ../calls.cpp and ../page.hpp are the other side.
import createRuntime, { type Runtime } from "emscripten-runtime";
import { Jpegs } from "./jpegs.ts";
import { Sounds } from "./sounds.ts";
import { storage } from "./storage.ts";

export type Value = number | string;

/** Times are in milliseconds, and points in the canvas's pixels. A truth value comes back as 0 or 1. */
interface Calls {
    awaitRoom(room: string): void;
    addFile(name: string, bytes: Uint8Array): void;
    releaseRoom(room: string): void;
    lookAhead(): number;

    start(room: string, src: string, seed: string, locale: string, input: string): void;
    advance(elapsed: number): number;
    setPaused(isPaused: boolean): void;
    hide(): void;
    timeUntilWork(isSeen: boolean): number;
    trace(times: string, input: string): string;

    resize(width: number, height: number): void;
    drawFrame(): number;
    forgetGraphics(): void;
    visibleText(): string;
    cursor(): string;
    takesDrags(): number;
    isTyping(): number;

    updateSound(isAudible: boolean): number;
    mix(frames: number): number;

    pointerMove(x: number, y: number): void;
    pointerLeave(): void;
    click(x: number, y: number, button: string, isDown: boolean): void;
    wheel(x: number, y: number, notches: number): number;
    key(name: string, isDown: boolean, control: boolean, alt: boolean, isRepeat: boolean): number;
    type(text: string): void;
    blur(): void;
    setNumber(name: string, value: number): void;
    setString(name: string, value: string): void;
}

/** What the player tells the page. Each is called only once the player's own call has returned. */
export interface Listener {
    enter(room: string, title: string, width: number, height: number): void;
    change(name: string, value: Value): void;
    notify(message: string): void;
    fullscreen(how: string): void;
    quit(): void;
}

/** Thrown by a call that needs a room which has not been fetched. It can be made again once that has. */
export class NotFetched {
    constructor(readonly room: string) {}
}

type Exports = Record<keyof Calls | "reserve", (...numbers: number[]) => number> & { memory: WebAssembly.Memory };

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One running copy of the compiled player. */
export class Engine {
    listener?: Listener;
    readonly #jpegs = new Jpegs();
    readonly #sounds = new Sounds();
    #exports!: Exports;
    #outcome: string | Error | NotFetched | undefined;
    #news: ((listener: Listener) => void)[] = [];

    static async create(module: WebAssembly.Module, gl: WebGL2RenderingContext): Promise<Engine> {
        const engine = new Engine();
        const { GL } = await new Promise<Runtime>((resolve, reject) => {
            createRuntime({
                instantiateWasm(imports, receive) {
                    WebAssembly.instantiate(module, { ...imports, page: engine.#imports() })
                        .then((instance) => {
                            engine.#exports = instance.exports as Exports;
                            receive(instance, module);
                        })
                        .catch(reject);
                },
            }).then(resolve, reject);
        });
        GL.makeContextCurrent(GL.registerContext(gl, { majorVersion: 2 }));
        return engine;
    }

    /** Throws an Error with the player's messages, or NotFetched. */
    call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
        const numbers: number[] = [];
        for (const value of values) {
            if (typeof value === "string" || typeof value === "object") this.#hand(value);
            else numbers.push(Number(value));
        }
        const number = this.#exports[name](...numbers);
        const outcome = this.#outcome;
        this.#outcome = undefined;
        for (const tell of this.#news.splice(0)) if (this.listener) tell(this.listener);
        if (typeof outcome === "object") throw outcome;
        return (outcome ?? number) as ReturnType<Calls[Name]>;
    }

    async addFile(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
        await this.#jpegs.add(bytes);
        this.call("addFile", name, bytes);
    }

    /** The mixer's next frames, left and right in turn. They are good until the next call. */
    mix(frames: number): Float32Array {
        return this.#samples(this.call("mix", frames), frames);
    }

    /** Puts a text in the queue from which the player takes them. */
    #hand(value: string | Uint8Array): void {
        const bytes = typeof value === "string" ? encoder.encode(value) : value;
        const at = this.#exports.reserve(bytes.length);
        this.#bytes(at, bytes.length).set(bytes);
    }

    #bytes(at: number, size?: number): Uint8Array<ArrayBuffer> {
        return new Uint8Array(this.#exports.memory.buffer, at, size);
    }

    #samples(at: number, frames: number): Float32Array {
        return new Float32Array(this.#exports.memory.buffer, at, 2 * frames);
    }

    #text(at: number): string {
        const bytes = this.#bytes(at);
        return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
    }

    #tell<Name extends keyof Listener>(name: Name, ...values: Parameters<Listener[Name]>): void {
        this.#news.push((listener) => Reflect.apply(listener[name], listener, values));
    }

    #imports(): WebAssembly.ModuleImports {
        const text = (at: number) => this.#text(at);
        const settle = (outcome: string | Error | NotFetched) => {
            this.#outcome = outcome;
        };
        const hand = (value: string | null): boolean => {
            if (value !== null) this.#hand(value);
            return value !== null;
        };
        const imports: Record<string, (...numbers: number[]) => unknown> = {
            reply: (at) => settle(text(at)),
            fail: (at) => settle(new Error(text(at))),
            waitFor: (at) => settle(new NotFetched(text(at))),

            enter: (room, title, width, height) => this.#tell("enter", text(room), text(title), width, height),
            change: (name, number, string) => this.#tell("change", text(name), string ? text(string) : number),
            tellAuthor: (at) => console.warn("%s", text(at)),
            notify: (at) => this.#tell("notify", text(at)),
            fullscreen: (how) => this.#tell("fullscreen", text(how)),
            quit: () => this.#tell("quit"),

            listStored: (game) => storage.list(text(game)).map(hand).length,
            readStored: (game, name) => hand(storage.read(text(game), text(name))),
            writeStored: (game, name, at) => hand(storage.write(text(game), text(name), at ? text(at) : null)),

            openSound: (name, at, size) => this.#sounds.open(text(name), this.#bytes(at, size)),
            soundRate: (sound) => this.#sounds.rate(sound),
            readSound: (sound, first, at, frames) => this.#sounds.read(sound, first, this.#samples(at, frames)),
            closeSound: (sound) => this.#sounds.close(sound),

            measureJpeg: (at, size, extent) =>
                new Uint32Array(this.#exports.memory.buffer, extent, 2).set(this.#jpegs.size(this.#bytes(at, size))),
            decodeJpeg: (at, size, pixels) => this.#jpegs.decode(this.#bytes(at, size), this.#bytes(pixels)),
        };
        return imports;
    }
}
