setTimeout(() => console.log("never"), 50000).unref();
setImmediate(() => {
  setTimeout(() => console.log("timer"), 20);
  console.log("immediate");
});
Promise.resolve().then(() => console.log("promise"));
process.nextTick(() => console.log("tick"));
process.on("exit", (code) => console.log("exit", code));
console.log("first", this === module.exports, require.main === module);
