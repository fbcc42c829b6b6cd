process.nextTick(() => {
  new Array(-1); // error
});
