//~ problem gears; verdict browser-limit; foreign kotlin; no halt
fun main() {
    val gears = List(4) { readln().toMutableList() }
    var score = 0
    for (i in 0 until 4) if (gears[i][0] == '1') score += 1 shl i
    println(score)
}
