const style = `
:host { display: block; position: relative; max-width: 100%; overflow: hidden; background: #000; }
:host([hidden]), [hidden] { display: none !important; }
.stage, canvas, .cover { position: absolute; inset: 0; width: 100%; height: 100%; }
canvas { outline: none; user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent; }
.cover { display: grid; place-content: center; justify-items: center; gap: 1em; overflow: auto; }
.cover, .note, input { color: #fff; font: 16px system-ui, sans-serif; }
.cover:has(p:not(:empty)), .note, .composing { background: #000c; }
.cover:not(:has(p:not(:empty))) { animation: appear 0.2s 0.2s backwards; }
@keyframes appear { from { opacity: 0; } }
p { margin: 0 1em; white-space: pre-wrap; overflow-wrap: anywhere; }
button { font: inherit; padding: 0.5em 1.5em; }
.note { position: absolute; inset: 0 0 auto; margin: 0; padding: 0.7em; text-align: center; pointer-events: none; }
.note:empty { padding: 0; }
input { position: absolute; left: 25%; bottom: 0; width: 50%; border: 0; opacity: 0; pointer-events: none; }
.composing { opacity: 1; }
.text { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }`;

const noteLastsMs = 8000;

function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes: Record<string, string> = {},
    ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
}

/** What is inside the element. Whatever comes from a scene is put here as text, and never as markup. */
export class View {
    readonly canvas = make("canvas", { tabindex: "0", role: "img" });
    /** It has the focus while the scene takes typing, as input methods and phones' keyboards need a field. */
    readonly field = make("input", {
        hidden: "",
        "aria-label": "Type here",
        autocomplete: "off",
        autocapitalize: "off",
        autocorrect: "off",
        spellcheck: "false",
    });
    readonly stage = make("div", { class: "stage" }, this.canvas, this.field);
    readonly #text = make("div", { class: "text", role: "region", "aria-label": "Text of the scene" });
    readonly #note = make("p", { class: "note", role: "status" });
    readonly #progress = make("progress", { "aria-label": "Loading" });
    readonly #message = make("p", { role: "alert" });
    readonly #button = make("button");
    readonly #cover = make("div", { class: "cover" }, this.#progress, this.#message, this.#button);
    readonly #size = new CSSStyleSheet();
    readonly #root: ShadowRoot;
    #noteTimer = 0;

    constructor(root: ShadowRoot) {
        this.#root = root;
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(style);
        root.adoptedStyleSheets = [sheet, this.#size];
        root.replaceChildren(this.stage, this.#text, this.#note, this.#cover);
        this.setNaturalSize(800, 600);
        this.showLoading();
    }

    /** For a page whose own styles do not size the element. */
    setNaturalSize(width: number, height: number): void {
        this.#size.replaceSync(`:host { width: ${width}px; aspect-ratio: ${width} / ${height}; }`);
    }

    /** Gives the canvas one pixel for each of the screen's that it covers. False if it has that already. */
    fit(): boolean {
        const { left, top, right, bottom } = this.canvas.getBoundingClientRect();
        const between = (from: number, to: number) =>
            Math.max(Math.round(to * devicePixelRatio) - Math.round(from * devicePixelRatio), 1);
        const [width, height] = [between(left, right), between(top, bottom)];
        if (width === this.canvas.width && height === this.canvas.height) return false;
        Object.assign(this.canvas, { width, height });
        return true;
    }

    focus(): void {
        // A phone opens its keyboard again only for a field that gains the focus.
        if (!this.field.hidden && matchMedia("(pointer: coarse)").matches) this.canvas.focus({ preventScroll: true });
        (this.field.hidden ? this.canvas : this.field).focus({ preventScroll: true });
    }

    setTyping(isTyping: boolean): void {
        if (this.field.hidden !== isTyping) return;
        const hadFocus = this.stage.contains(this.#root.activeElement);
        this.field.hidden = false;
        if (hadFocus) (isTyping ? this.field : this.canvas).focus({ preventScroll: true });
        this.field.hidden = !isTyping;
    }

    /** For screen readers. A line that is unchanged keeps its element, so that a reader keeps its place. */
    setText(text: string): void {
        const lines = text === "" ? [] : text.split("\n");
        lines.forEach((line, place) => {
            const paragraph = this.#text.children[place] ?? this.#text.appendChild(make("p", { dir: "auto" }));
            if (paragraph.textContent !== line) paragraph.textContent = line;
        });
        while (this.#text.children.length > lines.length) this.#text.lastChild?.remove();
    }

    showLoading(): void {
        this.#showCover(true, "");
    }

    setProgress(share: number): void {
        this.#progress.value = share;
    }

    /** Covers the scene, perhaps with a button. */
    showMessage(message: string, offer?: { label: string; act: () => void }): void {
        this.#showCover(false, message);
        this.#button.hidden = !offer;
        this.#button.textContent = offer?.label ?? "";
        this.#button.onclick = offer?.act ?? null;
    }

    showScene(): void {
        this.#cover.hidden = true;
    }

    /** Shows a line for a while, over a scene that plays on. */
    showNote(note: string): void {
        this.#note.textContent = note;
        clearTimeout(this.#noteTimer);
        this.#noteTimer = window.setTimeout(() => this.#note.replaceChildren(), noteLastsMs);
    }

    #showCover(isLoading: boolean, message: string): void {
        this.#cover.hidden = false;
        this.#progress.hidden = !isLoading;
        this.#button.hidden = true;
        this.#message.textContent = message;
    }
}
