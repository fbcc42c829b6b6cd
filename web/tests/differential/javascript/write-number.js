// prints: 7
const answer = 7;
process.stdout.write(answer); // blocker: write-not-string
