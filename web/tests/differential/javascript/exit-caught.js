try {
  console.log(7);
  process.exit();
} finally {
  console.log("never");
}
