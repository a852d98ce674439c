// The files that build.py has esbuild put into the script.
declare module "*.wasm" {
    const bytes: Uint8Array<ArrayBuffer>;
    export default bytes;
}
declare module "*.csv" {
    const text: string;
    export default text;
}
