console.log(7);
process.exitCode = 3;
