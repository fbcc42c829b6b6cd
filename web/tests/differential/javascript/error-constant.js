const sum = 0;
console.log("before");
sum += 1; // error
