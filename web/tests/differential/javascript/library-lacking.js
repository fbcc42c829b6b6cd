// limit: crypto.createHash
console.log(require("crypto").createHash("md5").digest("hex"));
