async function main() {
  await null;
  missing(); // error
}
main();
