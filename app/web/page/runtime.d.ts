// What the page uses of the script that Emscripten writes.
export interface Runtime {
    GL: {
        registerContext(gl: WebGL2RenderingContext, attributes: { majorVersion: number }): number;
        makeContextCurrent(context: number): void;
    };
}

export default function createRuntime(options: {
    instantiateWasm(
        imports: WebAssembly.Imports,
        receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
}): Promise<Runtime>;
