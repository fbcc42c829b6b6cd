//~ like web/tests/solutions/gears.java
//~ change "gears" => "magnets"
//~ change class Main => class Solution
//~ problem magnets; verdict passed; no finding halted
