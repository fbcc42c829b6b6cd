function turn(gear) {
  return 1 + turn(1 - gear); // error
}
turn(0);
