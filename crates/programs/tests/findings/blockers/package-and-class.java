//~ problem gears; try; verdict passed; blocker package-line @ package boj
//~ blocker class-name Main @ public class
//~ like web/tests/solutions/gears.java
//~ change import java.io.*; => package boj;↵import java.io.*;
//~ change class Main => class Gears
