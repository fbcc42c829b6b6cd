console.log(1n + 1); // error
