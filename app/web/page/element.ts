// The <scene-player> element. scene-player.d.ts says what each member does.
import type { Engine, Value } from "./engine.ts";
import { Player } from "./player.ts";

class Element extends HTMLElement implements Omit<ScenePlayerElement, "addEventListener"> {
    static readonly observedAttributes = ["src", "seed"];

    readonly #root = this.attachShadow({ mode: "open" });
    /** A page may use the element before it has a game, so this is kept once it does. */
    #player!: Promise<Player>;
    #provide!: (player: Player) => void;
    #current: Player | undefined;
    #isPaused = false;

    constructor() {
        super();
        this.#expect();
    }

    get ready(): Promise<void> {
        return this.#player.then((player) => player.ready);
    }

    get(name: string): Value | undefined {
        return this.#current?.values.get(name);
    }

    set(name: string, value: Value): void {
        if (typeof value === "string") this.#send((engine) => engine.call("setString", `${name}`, value));
        else if (Number.isFinite(value)) this.#send((engine) => engine.call("setNumber", `${name}`, value));
        else throw new TypeError(`${name} can be set only to a string or a finite number`);
    }

    pause(): void {
        this.#setPaused(true);
    }

    play(): void {
        this.#setPaused(false);
    }

    async trace(times: readonly number[], input = ""): Promise<string> {
        return (await this.#player).trace(times, input);
    }

    connectedCallback(): void {
        this.#openSoon();
    }

    /** An element that is only being moved is back in the page by then, and plays on. */
    disconnectedCallback(): void {
        queueMicrotask(() => this.isConnected || this.#close());
    }

    attributeChangedCallback(_name: string, before: string | null, now: string | null): void {
        if (before !== now) this.#restart();
    }

    #setPaused(isPaused: boolean): void {
        this.#isPaused = isPaused;
        this.#send((engine) => engine.call("setPaused", isPaused));
    }

    #send(call: (engine: Engine) => void): void {
        this.#player.then((player) => player.send(call));
    }

    #expect(): void {
        this.#player = new Promise((resolve) => {
            this.#provide = resolve;
        });
    }

    #restart(): void {
        this.#close();
        this.#openSoon();
    }

    /** Not at once, as a script may be about to set another attribute. */
    #openSoon(): void {
        queueMicrotask(() => {
            if (this.#current || !this.isConnected || !this.hasAttribute("src")) return;
            this.#current = new Player(this, this.#root, () => this.#restart());
            this.#provide(this.#current);
            if (this.#isPaused) this.pause();
        });
    }

    #close(): void {
        if (!this.#current) return;
        this.#current.close();
        this.#current = undefined;
        this.#expect();
    }
}

if (!customElements.get("scene-player")) customElements.define("scene-player", Element);
