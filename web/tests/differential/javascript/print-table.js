console.table([[1, 20], [300, 4]]);
console.table(["a", 1]);
console.group("gears");
console.count();
console.log("a\nb");
console.groupEnd();
console.error("noise");
console.count();
