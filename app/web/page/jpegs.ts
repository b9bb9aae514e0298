/** The player asks for a picture by its bytes, so a file is known by its length and their hash (FNV-1a). */
function keyOf(bytes: Uint8Array): string {
    let hash = 0x811c9dc5;
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
    return `${bytes.length} ${hash}`;
}

/** The desktop player ignores a colour profile. With its name spoilt, so does the browser. */
function withoutProfile(jpeg: Uint8Array): Uint8Array<ArrayBuffer> {
    const bytes = jpeg.slice();
    const view = new DataView(bytes.buffer);
    const [profile, firstScan] = [0xffe2, 0xffda];
    for (let at = 2; at + 4 < bytes.length && view.getUint16(at) !== firstScan; at += 2 + view.getUint16(at + 2))
        if (view.getUint16(at) === profile) bytes[at + 4] = 0;
    return bytes;
}

/** Has the browser decode JPEG. An image element stays compressed until it is drawn, and can be drawn at any moment. */
export class Jpegs {
    readonly #images = new Map<string, HTMLImageElement>();

    /** Any other kind of file is passed over, as is a damaged one. */
    async add(bytes: Uint8Array): Promise<void> {
        if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return;
        const image = new Image();
        await new Promise((settle) => {
            image.onload = image.onerror = settle;
            image.src = URL.createObjectURL(new Blob([withoutProfile(bytes)], { type: "image/jpeg" }));
        });
        URL.revokeObjectURL(image.src);
        this.#images.set(keyOf(bytes), image);
    }

    size(bytes: Uint8Array): [number, number] {
        const image = this.#images.get(keyOf(bytes));
        return [image?.naturalWidth ?? 0, image?.naturalHeight ?? 0];
    }

    decode(bytes: Uint8Array, pixels: Uint8Array): boolean {
        const image = this.#images.get(keyOf(bytes));
        if (!image) return false;
        const { naturalWidth: width, naturalHeight: height } = image;
        const canvas = Object.assign(document.createElement("canvas"), { width, height });
        const context = canvas.getContext("2d", { willReadFrequently: true, alpha: false });
        if (!context) return false;
        context.drawImage(image, 0, 0);
        pixels.set(context.getImageData(0, 0, width, height).data);
        for (let alpha = 3; alpha < 4 * width * height; alpha += 4) pixels[alpha] = 255; // a browser may add noise
        return true;
    }
}
