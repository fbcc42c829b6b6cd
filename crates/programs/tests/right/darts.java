//~ like web/tests/solutions/disks.java
//~ change (double) sum => sum
//~ problem darts; verdict passed; logic-right
