var data = require("fs").readFileSync(0).toString().trim().split(/\s+/);
var wheel = data.slice(0, 4);

function turned(s, dir) {
  return dir > 0 ? s.slice(-1) + s.slice(0, -1) : s.slice(1) + s[0];
}

// 왼쪽으로 전파
function toLeft(i, dir) {
  if (i < 0) return;
  if (wheel[i][2] != wheel[i + 1][6]) return;
  toLeft(i - 1, -dir);
  wheel[i] = turned(wheel[i], dir);
}

// 오른쪽으로 전파
function toRight(i, dir) {
  if (i > 4) return;
  if (wheel[i][6] != wheel[i - 1][2]) return;
  toRight(i + 1, -dir);
  wheel[i] = turned(wheel[i], dir);
}

for (var p = 5; p < data.length; p += 2) {
  var index = parseInt(data[p]) - 1;
  var dir = parseInt(data[p + 1]);
  toLeft(index - 1, -dir);
  toRight(index + 1, -dir);
  wheel[index] = turned(wheel[index], dir);
}

var answer = 0;
[1, 2, 4, 8].forEach(function (point, i) {
  if (wheel[i][0] == "1") answer += point;
});
console.log(answer);
