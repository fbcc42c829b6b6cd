//~ problem magnets; try; verdict passed; blocker stray-prints @ println(gears)
//~ no blocker stray-prints @ System.err
//~ no blocker stray-prints @ if (named < 0)
//~ no blocker stray-prints @ printf
//~ like web/tests/solutions/gears.java
//~ change PROBLEM = "gears" => PROBLEM = "magnets"
//~ change             int[] turns =>             System.out.println(gears);↵            System.err.println(named);↵            if (named < 0) System.out.println(named);↵            int[] turns
