//! Tells a revision of a program from another program.

use std::collections::HashSet;

use super::detection::detect;
use super::lexer::{LexemeKind, lex};

/// Shorter runs of words and symbols, such as `for (int i = 0;`, occur in any two programs.
const RUN_LENGTH: usize = 8;

/// Whether `pasted`, put in place of the whole of `before`, is a different program rather than a revision of it.
/// It is if the shorter of the two has most of its code to itself. Comments and layout do not count.
pub fn is_another_program(before: &str, pasted: &str) -> bool {
    let before = runs(before);
    let pasted = runs(pasted);
    let shared = before.intersection(&pasted).count();
    2 * shared < before.len().min(pasted.len())
}

fn runs(code: &str) -> HashSet<Vec<&str>> {
    let lexemes = lex(code, detect(code).language());
    let texts: Vec<&str> =
        lexemes.iter().filter(|lexeme| lexeme.kind != LexemeKind::Comment).map(|lexeme| lexeme.text).collect();
    texts.windows(RUN_LENGTH).map(<[&str]>::to_vec).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const READING: &str = "gears = [list(input()) for _ in range(4)]\nfor _ in range(int(input())):\n";
    const TURNING: &str = "    n, d = map(int, input().split())\n    gears[n] = gears[n][-d:] + gears[n][:-d]\n";

    #[test]
    fn a_revision_is_the_same_program() {
        let program = format!("{READING}{TURNING}");
        assert!(!is_another_program(&program, &program.replace("[:-d]", "[:d]  # mended")));
        assert!(!is_another_program(&program, &program.replace(" = ", "=")));
        assert!(!is_another_program(READING, &program));
        assert!(!is_another_program("", &program));
    }

    #[test]
    fn other_code_is_another_program() {
        let other = "n, m, t = map(int, input().split())\nboard = [input().split() for i in range(n)]\nprint(n * m)\n";
        assert!(is_another_program(&format!("{READING}{TURNING}"), other));
    }
}
