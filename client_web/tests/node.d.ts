// What the tests use of Node. Its full types would replace the browser's, such as `setTimeout`'s.
declare module "node:test" {
  export function test(name: string, run: () => unknown): void;
  export function beforeEach(run: () => unknown): void;
  export const mock: {
    method(object: object, name: string, replacement: (...values: never[]) => unknown): void;
    restoreAll(): void;
    timers: { enable(options: { apis: string[] }): void; tick(milliseconds: number): void };
  };
}

declare module "node:assert/strict" {
  export function ok(value: unknown, message?: string): asserts value;
  export function equal<T>(actual: T, expected: NoInfer<T>, message?: string): void;
  export function deepEqual(actual: unknown, expected: unknown, message?: string): void;
  export function match(actual: string, expected: RegExp): void;
}

declare function setImmediate(run: (value?: unknown) => void): void;
