const size = n => n && 1 + size(n - 1)
function sum(n, total = 0) {
  var total = total + n
  if (n === 0) return total
  return sum(n - 1, total)
}
console.log("before")
console.log(size(100000), sum(50000))
