const { count, dir } = require("console");
const { off, nextTick, title } = require("process");
const { get } = require("http");
const { SSL_OP_ALL } = require("constants");
const { mkdir } = require("fs");
const { pipeline } = require("stream/promises");
const { cpus } = require("os");
console.log(7);
