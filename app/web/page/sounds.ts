/** A file up to this size is decoded as its room loads, so that it can sound at once. A longer one waits until played. */
const shortFileBytes = 256 * 1024;
/** How many decoded frames are kept of sounds that are not playing: 128 MB. */
const mostIdleFrames = 16 * 1024 * 1024;

interface Sound {
    readonly file: Uint8Array<ArrayBuffer>;
    readonly rate: number;
    readers: number;
    isDecoding: boolean;
    channels?: [Float32Array, Float32Array] | undefined;
}

/**
 * The browser decodes to whatever rate it is asked for. Asking for the file's own leaves the change of rate to the
 * mixer, which makes it after joining a loop, so that the join does not click. A wrong guess costs only that.
 */
function rateOf(file: Uint8Array): number {
    const head = String.fromCharCode(...file.subarray(0, 256));
    const view = new DataView(file.buffer, file.byteOffset, head.length);
    const after = (mark: string, skip: number) =>
        head.includes(mark) && head.indexOf(mark) + skip + 4 <= head.length ? head.indexOf(mark) + skip : 0;
    const little = after("fmt ", 12) || after("\x01vorbis", 12);
    const flac = after("fLaC", 18);
    const rate = little ? view.getUint32(little, true) : flac ? view.getUint32(flac) >>> 12 : 0;
    if (rate >= 8000 && rate <= 96000) return rate;
    return head.includes("OpusHead") ? 48000 : 44100;
}

async function decode({ file, rate }: Sound): Promise<[Float32Array, Float32Array]> {
    let buffer = await new OfflineAudioContext(2, 1, rate).decodeAudioData(file.slice().buffer);
    if (buffer.numberOfChannels > 2) {
        const stereo = new OfflineAudioContext(2, buffer.length, rate);
        const source = new AudioBufferSourceNode(stereo, { buffer });
        source.connect(stereo.destination);
        source.start();
        buffer = await stereo.startRendering();
    }
    return [buffer.getChannelData(0), buffer.getChannelData(buffer.numberOfChannels - 1)];
}

/** Has the browser decode sounds, for the player's mixer to read. */
export class Sounds {
    readonly #names: string[] = [];
    /** By place in #names, the least recently opened first. */
    readonly #sounds = new Map<number, Sound>();

    open(name: string, file: Uint8Array): number {
        if (!this.#names.includes(name)) this.#names.push(name);
        const handle = this.#names.indexOf(name);
        const sound = this.#sounds.get(handle) ?? {
            file: file.slice(),
            rate: rateOf(file),
            readers: 0,
            isDecoding: false,
        };
        this.#sounds.delete(handle);
        this.#sounds.set(handle, sound);
        sound.readers++;
        if (file.length <= shortFileBytes) this.#decode(handle);
        return handle;
    }

    rate(handle: number): number {
        return this.#get(handle).rate;
    }

    /** Fills `samples`, left and right in turn, and says with how many frames; or gives -1 while it is decoded. */
    read(handle: number, first: number, samples: Float32Array): number {
        this.#decode(handle);
        const { channels } = this.#get(handle);
        if (!channels) return -1;
        const [left, right] = channels;
        const count = Math.min(samples.length / 2, left.length - first);
        for (let frame = 0; frame < count; frame++) {
            samples[2 * frame] = left[first + frame] || 0;
            samples[2 * frame + 1] = right[first + frame] || 0;
        }
        return count;
    }

    close(handle: number): void {
        this.#get(handle).readers--;
        let frames = 0;
        for (const sound of [...this.#sounds.values()].reverse()) {
            frames += sound.readers > 0 ? 0 : (sound.channels?.[0].length ?? 0);
            if (sound.readers === 0 && frames > mostIdleFrames) sound.channels = undefined;
        }
    }

    #get(handle: number): Sound {
        return this.#sounds.get(handle) as Sound;
    }

    async #decode(handle: number): Promise<void> {
        const sound = this.#get(handle);
        if (sound.channels || sound.isDecoding) return;
        sound.isDecoding = true;
        try {
            sound.channels = await decode(sound);
        } catch {
            console.warn("%s cannot be played: it is damaged, or this browser lacks its format", this.#names[handle]);
            sound.channels = [new Float32Array(), new Float32Array()];
        }
        sound.isDecoding = false;
    }
}
