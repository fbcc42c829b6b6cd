process.on("uncaughtException", (error) => console.log(error.name));
null.x;
