// prints: 1,2
const { stdout } = process;
const print = stdout.write.bind(stdout);
print([1, 2]); // blocker: write-not-string
