//~ problem gears; verdict wrong-answer; no logic-right; first-finding logic; blocker package-line @ package boj
//~ like web/tests/solutions/gears.java
//~ change import java.io.*; => package boj;↵import java.io.*;
//~ change turns[i] = -turns[i - 1] => turns[i] = turns[i - 1]
