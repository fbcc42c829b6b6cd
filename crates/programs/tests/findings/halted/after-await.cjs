//~ problem gears; try; verdict runtime-error; halt crash
(async () => {
  await 1;
  null.x; //~ line
})();
