//~ problem magnets; try; verdict passed; blocker class-name Solution @ public class
//~ like web/tests/solutions/gears.java
//~ change PROBLEM = "gears" => PROBLEM = "magnets"
