const { performance } = require("perf_hooks");
const start = process.hrtime();
console.log(performance.now() > 0, process.hrtime(start).length, typeof process.hrtime.bigint(), process.uptime() > 0);
