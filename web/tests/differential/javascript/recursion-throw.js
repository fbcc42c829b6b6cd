function dig(n) {
  if (n === 0) return [][0][0]; // error
  return dig(n - 1);
}
function attempt() {
  try { dig(30000); } catch (error) { console.log(error.name); }
}
attempt();
dig(30000);
