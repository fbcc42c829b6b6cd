//! The phrases that give each language away.

use super::phrases::Phrases;
use crate::code::language::{ForeignLanguage, Language};

/// The score of a strong sign. A weak one scores 1.
pub(super) const STRONG: usize = 3;

/// What some signs point to. C and C++ share theirs, and are told apart afterwards.
#[derive(Clone, Copy)]
pub(super) enum Contender {
    Runs(Language),
    CFamily,
    Foreign(ForeignLanguage),
}

pub(super) struct Signs {
    pub candidate: Contender,
    /// Phrases that hardly occur in any other language.
    strong: &'static [&'static str],
    /// Phrases that a few languages share.
    weak: &'static [&'static str],
}

impl Signs {
    /// A phrase counts once, however often it occurs.
    pub fn score(&self, code: &Phrases) -> usize {
        let count = |phrases: &[&str]| phrases.iter().filter(|phrase| code.has(phrase)).count();
        STRONG * count(self.strong) + count(self.weak)
    }
}

/// Whether code that looks like JavaScript is TypeScript.
pub(super) fn has_type_annotations(code: &Phrases) -> bool {
    code.has_any(&[": number[]", ": string[]", ": number =", ": string =", "): void", "): number {", "): boolean {"])
}

#[rustfmt::skip]
pub(super) const SIGNS: [Signs; 13] = [
    Signs {
        candidate: Contender::Runs(Language::Python),
        strong: &[
            "LINE import sys", "LINE from NAME import", "sys.stdin", "input().split", "int(input(", "map(int,",
            "in range(", "LINE elif", "__name__", "open(0)", "LINE else:", "while True:",
        ],
        weak: &["LINE def NAME(", "input()", "print(", "len(", ".append(", "LINE import copy", "LINE import os"],
    },
    Signs {
        candidate: Contender::Runs(Language::Java),
        strong: &[
            "static void main(", "System.out", "new BufferedReader(", "new Scanner(", "new StringTokenizer(",
            "throws NAME", "import java.NAME.*;", "import java.NAME.NAME;", "LINE package NAME;",
        ],
        weak: &["import java.", "public class NAME", "class Main", "class Solution", "Integer.parseInt(", "new int["],
    },
    Signs {
        candidate: Contender::CFamily,
        strong: &["#include", "#define", "using namespace", "int main(", "scanf(TEXT", "cout <<", "cin >>", "typedef"],
        weak: &["std::", "printf(", "LINE main(", "void main(", "vector<", "memset("],
    },
    Signs {
        candidate: Contender::Runs(Language::JavaScript),
        strong: &["require(", "console.log", "readFileSync", "process.stdin", "process.stdout", "===", ".map(Number)"],
        weak: &["=> {", "function NAME(", "const NAME =", "let NAME =", "const [", "for (let"],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::Kotlin),
        strong: &[
            "fun main(", "fun NAME(", "lateinit var", "readLine()!!", "readln()", "IntArray(", "it.toInt()",
            "import kotlin.", "in 0 until", "bufferedReader()", "System.TEXT",
        ],
        weak: &["val NAME =", "val (", "println(", ".toInt()", "repeat("],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::Swift),
        strong: &["import Foundation", "readLine()!.", "readLine()!)", "..<", "(separator:", "(repeating:", "guard let"],
        weak: &["func NAME(", "let NAME =", "var NAME =", "print(", "$0", "(_ NAME:"],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::Go),
        strong: &["func main(", "fmt.NAME(", "bufio.NAME(", "LINE import (", "LINE import TEXT"],
        weak: &["LINE package main", ":=", "func NAME("],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::Rust),
        strong: &["fn main(", "use std::", "let mut", "println!(", ".unwrap()", "vec!["],
        weak: &["fn NAME(", "let NAME =", "usize"],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::CSharp),
        strong: &["using System", "void Main(", "Console.ReadLine(", "Console.WriteLine(", "Console.Write(", "int.Parse"],
        weak: &["public class NAME", "new int[", "foreach (", "new StreamReader("],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::Ruby),
        strong: &["gets.to_i", "gets.split", "gets.chomp", "(&:to_i)", "do |", "LINE elsif", "STDIN.read"],
        weak: &["LINE puts NAME", "LINE end", "LINE def NAME", ".times", ".each"],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::Php),
        strong: &["<?php", "(STDIN", "echo $", "($NAME = 0;"],
        weak: &["function NAME($", "explode("],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::Scala),
        strong: &["import scala.", "def main(NAME: Array[", "object NAME extends App", "StdIn.NAME", "Array.ofDim"],
        weak: &["object Main", "val NAME =", "println("],
    },
    Signs {
        candidate: Contender::Foreign(ForeignLanguage::Dart),
        strong: &["stdin.readLineSync(", "int.parse"],
        weak: &["LINE import TEXT;", "void main(", "print("],
    },
];
