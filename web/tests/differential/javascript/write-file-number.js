require("fs").writeFileSync(1, 7); // error
