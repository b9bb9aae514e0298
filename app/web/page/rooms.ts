import type { Downloads } from "./downloads.ts";
import { type Engine, NotFetched } from "./engine.ts";
import { once } from "./once.ts";

interface Part {
    url: string;
    size?: number;
}

/** The list of a game's files that `export` writes, in app/export/web_manifest.cpp. */
interface Manifest {
    player: Part;
    start: string;
    files: Record<string, Part>;
    /** The files that each needs. */
    rooms: Record<string, string[]>;
}

/** The folder of the script, which is known only while that first runs. */
const home = (document.currentScript as HTMLScriptElement | null)?.src || document.baseURI;

/** A pack is one room to the page. The default font is another, so that only a game with text fetches it. */
function manifestOfPack(url: URL): Manifest {
    const [pack, font] = ["game.zip", "/default-font.ttf"];
    return {
        player: { url: new URL("scene-player-full.wasm", home).href },
        start: pack,
        files: { [pack]: { url: url.href }, [font]: { url: new URL("DejaVuSans.ttf", home).href } },
        rooms: { [pack]: [pack], [font]: [font] },
    };
}

/** A game's files, fetched a room at a time and handed to its engine. */
export class Rooms {
    readonly engine: Promise<Engine>;
    readonly #manifest: Manifest;
    readonly #base: URL;
    readonly #downloads: Downloads;
    readonly #files = new Map<string, Promise<void>>();

    static async open(src: URL, downloads: Downloads, run: (module: WebAssembly.Module) => Promise<Engine>) {
        if (!/^application\/json,|\.json$/.test(src.pathname))
            return new Rooms(manifestOfPack(src), src, downloads, run);
        const manifest = await new Response(await downloads.bytes(src)).json().catch(() => null);
        if (!manifest?.rooms) throw new Error("The list of the game's files is not one that an export made.");
        return new Rooms(manifest, src, downloads, run);
    }

    private constructor(
        manifest: Manifest,
        base: URL,
        downloads: Downloads,
        run: (module: WebAssembly.Module) => Promise<Engine>,
    ) {
        this.#manifest = manifest;
        this.#base = base;
        this.#downloads = downloads;
        this.engine = downloads
            .module(new URL(manifest.player.url, base), manifest.player.size)
            .then(run)
            .then((engine) => {
                for (const room of Object.keys(manifest.rooms)) engine.call("awaitRoom", room);
                return engine;
            });
    }

    get start(): string {
        return this.#manifest.start;
    }

    async fetch(room: string): Promise<void> {
        const needs = this.#manifest.rooms[room] ?? [];
        const [engine] = await Promise.all([this.engine, ...needs.map((name) => this.#fetchFile(name))]);
        engine.call("releaseRoom", room);
    }

    /** Makes a call of the engine again after fetching each room that it finds missing. */
    async retrying<Result>(call: () => Result): Promise<Result> {
        for (;;) {
            try {
                return call();
            } catch (error) {
                if (!(error instanceof NotFetched)) throw error;
                await this.fetch(error.room);
            }
        }
    }

    #fetchFile(name: string): Promise<void> {
        return once(this.#files, name, async () => {
            const { url, size } = this.#manifest.files[name] as Part;
            const bytes = await this.#downloads.bytes(new URL(url, this.#base), size);
            if (size !== undefined && bytes.length !== size) throw new Error(`${name} arrived damaged.`);
            await (await this.engine).addFile(name, bytes);
        });
    }
}
