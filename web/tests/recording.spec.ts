// What the runtimes of Python, JavaScript and Java write down of a run. It needs no browser.

import { expect, test } from "@playwright/test";
import { NodeRuntime } from "../runner/node/runtime.ts";

// Each makes a ring of three teeth. Its loop has its head on line 5, and is tested four times.
const RINGS = {
  python: `class Tooth:
    __slots__ = ("pole", "prev", "next")
    def __init__(self, pole): self.pole, self.prev, self.next = pole, self, self
ring = Tooth(0); pole = 0; mean = float("nan")
while True:
    if pole == 3:
        break
    if pole: tooth = Tooth(pole); tooth.prev, tooth.next = ring.prev, ring; ring.prev.next = tooth; ring.prev = tooth
    pole += 1
print(pole)`,
  javascript: `class Tooth { constructor(pole) { this.pole = pole; this.prev = this.next = this; } }
function start() {
  const ring = new Tooth(0); let pole = 0; mean = NaN;
  setTimeout(() => {
    for (const _ of [0, 1, 2]) {
      if (pole) { const tooth = Object.assign(new Tooth(pole), { prev: ring.prev, next: ring }); ring.prev = ring.prev.next = tooth; }
      { pole++; const ring = 0; }
    }
    console.log(pole);
  });
}
start();`,
  java: `public class Main {
  static class Tooth { int pole; Tooth prev = this, next = this; }
  public static void main(String[] args) {
    Tooth ring = new Tooth(); int pole = 0; double mean = 0.0 / pole;
    while (true) {
      if (pole == 3) break;
      if (pole > 0) { Tooth tooth = new Tooth(); tooth.pole = pole; tooth.prev = ring.prev; tooth.next = ring; ring.prev = ring.prev.next = tooth; }
      pole++;
    }
    System.out.println(pole);
  }
}`,
};

const valuesOf = (recording, name) =>
  recording
    .split("\n")
    .filter((line) => line.startsWith("=") && line.split(" ")[1] === name)
    .map((line) => JSON.parse(line.split(" ")[2]));

for (const [language, code] of Object.entries(RINGS)) {
  test(`${language}: a recording has linked lists, each test of a loop, and only what is wanted`, async () => {
    const runtime = new NodeRuntime(language);
    try {
      expect((await runtime.compile(code)).fault).toBeUndefined();
      const { recording, printed, message } = await runtime.record("");
      expect(printed, message).toBe("3\n");
      expect(valuesOf(recording, "ring")).toContainEqual([{ pole: 0 }, { pole: 1 }, { pole: 2 }]);
      expect(valuesOf(recording, "mean")).toEqual(["NaN"]);
      expect(recording.split("\n").filter((line) => line === "@5")).toHaveLength(4);

      const narrow = (await runtime.record("", { only: ["ring"] })).recording;
      expect(valuesOf(narrow, "ring")).toEqual(valuesOf(recording, "ring"));
      expect(valuesOf(narrow, "pole")).toEqual([]);
    } finally {
      await runtime.stop();
    }
  });
}
