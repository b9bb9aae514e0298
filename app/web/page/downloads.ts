import { once } from "./once.ts";

const modules = new Map<string, Promise<WebAssembly.Module>>();
/** Chromium fails every request past about a thousand, and a room may have more files than that. */
const mostAtOnce = 100;

/** Fetches files, and keeps count of how far those under way have got. */
export class Downloads {
    readonly #signal: AbortSignal;
    readonly #onProgress: (share: number) => void;
    readonly #waiting: (() => void)[] = [];
    #underWay = 0;
    #expected = 0;
    #received = 0;

    constructor(signal: AbortSignal, onProgress: (share: number) => void) {
        this.#signal = signal;
        this.#onProgress = onProgress;
    }

    bytes(url: URL, size?: number): Promise<Uint8Array<ArrayBuffer>> {
        const read = async (body: ReadableStream) => new Uint8Array(await new Response(body).arrayBuffer());
        return this.#fetch(url, size, read, this.#signal);
    }

    /** All the elements of a page share one download of a module, so no one of them can cancel it. */
    module(url: URL, size?: number): Promise<WebAssembly.Module> {
        // The type is stated here, as not every host knows it.
        const compile = (body: ReadableStream) =>
            WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
        return once(modules, url.href, () => this.#fetch(url, size, compile, null));
    }

    async #fetch<Result>(
        url: URL,
        size: number | undefined,
        read: (body: ReadableStream) => Promise<Result>,
        signal: AbortSignal | null,
    ): Promise<Result> {
        this.#expected += size ?? 0;
        if (++this.#underWay > mostAtOnce) await new Promise<void>((start) => this.#waiting.push(start));
        try {
            const response = await fetch(url, { signal });
            if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
            if (size === undefined) this.#expected += Number(response.headers.get("Content-Length"));
            const counter = new TransformStream<Uint8Array, Uint8Array>({
                transform: (chunk, next) => {
                    this.#received += chunk.length;
                    this.#onProgress(this.#received / Math.max(this.#expected, this.#received));
                    next.enqueue(chunk);
                },
            });
            return await read(response.body.pipeThrough(counter));
        } catch (error) {
            throw new Error(`${nameOf(url)} could not be loaded: ${causeOf(error, url)}.`);
        } finally {
            this.#waiting.shift()?.();
            if (--this.#underWay === 0) this.#expected = this.#received = 0;
        }
    }
}

function nameOf(url: URL): string {
    return url.protocol === "data:" ? "A part of this file" : url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
}

function causeOf(error: unknown, url: URL): string {
    if (url.protocol === "file:")
        return "a browser fetches nothing from a folder. Put it on a web server, or export the game as one .html file";
    if (error instanceof WebAssembly.CompileError) return "it is damaged, or this browser is too old for it";
    return error instanceof TypeError ? "there is no connection, or the server refused" : (error as Error).message;
}
