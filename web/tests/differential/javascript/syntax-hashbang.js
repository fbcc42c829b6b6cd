#!/usr/bin/env node
const text = `
import this`;
outer: for (const a of [1, 2]) for (;;) { console.log(a, text.length); continue outer }
do console.log(7); while (false)
