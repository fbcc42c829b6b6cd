use super::Detection::{Foreign, Likely, Sure, Unknown};
use super::*;

#[track_caller]
fn check(code: &str, expected: Detection) {
    assert_eq!(detect(code), expected, "{code}");
}

#[test]
fn the_languages_that_run_here_are_detected() {
    check("import sys\nprint(sum(map(int, sys.stdin)) // 2)", Sure(Language::Python));
    check("const n = +require('fs').readFileSync(0);\nconsole.log(n)", Sure(Language::JavaScript));
    check("#include <cstdio>\nint main() { printf(\"1\"); }", Sure(Language::Cpp));
    check("public class Main { public static void main(String[] a) { System.out.print(1); } }", Sure(Language::Java));
    check("import\u{a0}sys\u{2028}for i in range(3): pass", Sure(Language::Python));
}

#[test]
fn little_evidence_is_called_so() {
    check("print(7)", Likely(Language::Python));
    check("hello", Unknown);
    check("Let the gears turn (see the end).\n10101111\n2\n3 -1", Unknown);
    check("", Unknown);
}

#[test]
fn c_is_told_from_cpp() {
    let program = |rest: &str| format!("#include <stdio.h>\n{rest}\nint main() {{ return 0; }}");
    check(&program("int a[8];"), Likely(Language::C));
    check(&program("typedef struct P { int x; } P;\nP queue[9];"), Likely(Language::C));
    check(&program("struct P { int x; };\nstruct P queue[9];"), Likely(Language::C));
    check(&program("const int N = 8;\nvoid f(void);\nvoid f(void) { int a[N]; }"), Likely(Language::C));
    check(&program("#include <stdbool.h>\nbool seen[8];"), Sure(Language::C));
    check(&program("typedef int bool;\nbool seen[8];"), Sure(Language::C));
    check(&program("void f() { int *new = malloc(8); }"), Sure(Language::C));
    check(&program("bool seen[8];"), Sure(Language::Cpp));
    check(&program("struct P { int x; };\nP queue[9];"), Sure(Language::Cpp));
    check(&program("const int N = 8;\nint a[N];"), Sure(Language::Cpp));
    check(&program("void turn(int &top) {}"), Sure(Language::Cpp));
    check(&program("int f(int a) { return a; }\nint f(char a) { return a; }"), Sure(Language::Cpp));
}

#[test]
fn comments_and_strings_do_not_count() {
    check("# System.out, static void main(\n'''\n#include <stdio.h>\n'''\nn = int(input())", Sure(Language::Python));
    check(
        "#include <stdio.h>\n// cout << std::endl;\n/* vector<int> */ int main() { puts(\"::\"); }",
        Likely(Language::C),
    );
    check("// import sys\n/* fun main( */", Unknown);
}

#[test]
fn languages_that_do_not_run_here_are_named() {
    use ForeignLanguage::*;
    for (code, language) in [
        ("import java.io.*\nfun main() {\n val br = BufferedReader(InputStreamReader(System.`in`))\n}", Kotlin),
        ("import java.util.*;\nfun main() { val n = readln().toInt(); System.out.println(n) }", Kotlin),
        ("let n = Int(readLine()!)!\nfor i in 0..<n { print(i) }", Swift),
        ("package main\nimport \"fmt\"\nfunc main() { fmt.Println(7) }", Go),
        ("use std::io;\nfn first<'a>(s: &'a str) {}\nfn main() { println!(\"7\"); }", Rust),
        ("using System;\npublic class Program { static void Main() { Console.WriteLine(7); } }", CSharp),
        ("n = gets.to_i\nn.times do |i|\n  puts i\nend", Ruby),
        ("<?php\nfscanf(STDIN, \"%d\", $n);\necho $n;", Php),
        ("import scala.io.StdIn\nobject Main extends App { println(StdIn.readInt()) }", Scala),
        ("import 'dart:io';\nvoid main() { print(int.parse(stdin.readLineSync()!)); }", Dart),
        ("const rows: string[] = require('fs').readFileSync(0, 'utf8').split('\\n');", TypeScript),
    ] {
        check(code, Foreign(language));
    }
}
