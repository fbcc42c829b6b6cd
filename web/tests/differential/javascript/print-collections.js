console.log(new Set([1, "a"]), new Map([[1, { a: [2] }]]), new Int32Array(3), [, 1, , ,], [[[[[1]]]]], -0, [-0], 10n);
console.log(Array.from({ length: 120 }, (_, i) => i * 7));
console.log(Array.from({ length: 4 }, () => [..."10101111"]));
