declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.h" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}

declare module "events/events.js" {
  export class EventEmitter {
    on(name: string, listener: (...values: unknown[]) => void): this;
    emit(name: string, ...values: unknown[]): boolean;
    listenerCount(name: string): number;
  }
}
