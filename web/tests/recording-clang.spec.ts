// What a recorded C or C++ program says of its variables and loops, and that a run leaves nothing to the next.
// It needs no browser.

import { expect, test } from "@playwright/test";
import { NodeRuntime } from "../runner/node/runtime.ts";

const HEADERS = "#include <stdio.h>\n#include <stdlib.h>\n";

async function compile(runtime, code) {
  const { fault, message } = await runtime.compile(HEADERS + code);
  expect(fault, message).toBeUndefined();
}

/** The lines that ran, counted within `code`, and the last value of each variable. */
async function record(runtime, code) {
  await compile(runtime, code);
  const { recording, message } = await runtime.record("");
  expect(recording, message).toMatch(/\n\.\n$/);
  const lines = [...recording.matchAll(/^@(\d+)/gm)].map(([, line]) => Number(line) - 2);
  const changes = [...recording.matchAll(/^=\d+ (\w+) (.*)/gm)];
  return { lines, values: Object.fromEntries(changes.map(([, name, json]) => [name, JSON.parse(json)])) };
}

for (const language of ["c", "cpp"] as const) {
  test.describe(language, () => {
    // In order, so that one runtime serves them all.
    test.describe.configure({ mode: "default", timeout: 180_000 });
    const runtime = new NodeRuntime(language);
    test.afterAll(() => runtime.stop());

    test("arrays, blocks, structs and rings are recorded", async () => {
      const { values } = await record(
        runtime,
        `struct Tooth { int pole; struct Tooth *prev, *next; } teeth[3];
        typedef struct { char poles[2]; double mean; } Gear;
        int index = 4, grid[2][2] = {{1, 2}, {3, 4}};
        int main() {
          int n = 2, sized[n][n + 1];
          sized[1][2] = 7;
          int **rows = (int **)malloc(n * sizeof(int *));
          for (int i = 0; i < n; i++) rows[i] = (int *)calloc(1, sizeof(int));
          rows[1][0] = 5;
          int (*table)[2] = (int (*)[2])calloc(4, sizeof(int));
          table[1][0] = 6;
          for (int i = 0; i < 3; i++) teeth[i].pole = i, teeth[i].next = &teeth[(i + 1) % 3];
          struct Tooth *top = &teeth[1];
        #ifndef ONLINE_JUDGE
          int debugging = 1;
        #endif
          Gear gear = {{'1', '0'}, 0.0 / (n - 2)};
          free(rows[1]);
          return 0;
        }`,
      );
      expect(values).toMatchObject({
        index: 4,
        grid: JSON.parse("[[1, 2], [3, 4]]"),
        sized: JSON.parse("[[0, 0, 0], [0, 0, 7]]"),
        rows: [[0], [5]],
        table: JSON.parse("[[0, 0], [6, 0]]"),
        top: [{ pole: 1 }, { pole: 2 }, { pole: 0 }],
        gear: { poles: ["1", "0"], mean: "NaN" },
      });
    });

    test("a loop's heading is a step at each pass, and a crash keeps the steps before it", async () => {
      const { lines } = await record(
        runtime,
        `int main() {
          for (int i = 0; i < 2; i++)
            continue;
          int left = 2;
          do
            left--;
          while (left);
          return 1 / left;
        }`,
      );
      expect(lines).toEqual([2, 3, 2, 3, 2, 4, 5, 6, 7, 6, 7, 8]);
    });

    test("a run finds nothing that the one before has left", async () => {
      await compile(
        runtime,
        `int runs = 5;
        void look() { int large[50000]; printf("%d ", large[0]++); }
        int main() {
          int *block = (int *)malloc(4000), divisor = 0;
          look();
          scanf("%d", &divisor);
          printf("%d %d", runs++ / divisor, block[500]++);
        }`,
      );
      const replies = [];
      for (const input of ["1", "0", "1", "1"]) replies.push(await runtime.run(input));
      expect(replies.map(({ fault, printed }) => fault ?? printed)).toEqual(["0 5 0", "runtime", "0 5 0", "0 5 0"]);
    });

    test("every endless loop ends itself, on its own line", async () => {
      await compile(
        runtime,
        `int main() {
          int way = getchar(), passes = 0;
          if (way == 'a') for (;;);
          while (1) { if (way == 'c') puts("never"); passes++; }
        }`,
      );
      expect(await runtime.run("a", { milliseconds: 50 })).toMatchObject({ fault: "time", line: 5 });
      expect(await runtime.run("b", { milliseconds: 50 })).toMatchObject({ fault: "time", line: 6 });
    });

    if (language === "c") return;

    test("brace initialisers, namespaces and a read just past a list are recorded", async () => {
      const { values } = await record(
        runtime,
        `#include <vector>
        namespace puzzle {
        int board[2]{3, 4};
        void solve() { int sum{}, seen[2]{}; std::vector<int> row{1, 2}; seen[1] = sum = row[1] + row[2]; }
        }
        int main() { puzzle::solve(); }`,
      );
      expect(values).toEqual({ board: [3, 4], sum: 2, seen: [0, 2], row: [1, 2] });
      expect((await runtime.run("")).overrun).toEqual({ line: 6, index: 2 });
    });
  });
}
