//! Finds the loop that is written almost, but not quite, like its fellows.

use super::dependence::words;

const DECLARING: [&str; 6] = ["for", "int", "let", "const", "var", "auto"];
/// `<` for `<=`, `1` for `0`, `N` for `M`, or a lost `+1`.
const SMALL_DIFFERENCE: usize = 2;

/// The variable of each `for` on a line, and its text up to the body.
fn headings(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.match_indices("for").filter_map(|(at, _)| {
        let text = &line[at..];
        let variable =
            words(text).find(|word| !DECLARING.contains(word)).filter(|_| words(text).next() == Some("for"))?;
        Some((variable, text.split_inclusive(')').next()?))
    })
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Whether one name stands for another, as `rows` for `columns`, and all other words are the same.
fn swaps_a_name(one: &str, other: &str) -> bool {
    let is_name = |word: &str| word.parse::<u32>().is_err();
    let swaps: Vec<_> = words(one).zip(words(other)).filter(|(a, b)| a != b).collect();
    words(one).count() == words(other).count() && matches!(swaps[..], [(a, b)] if is_name(a) && is_name(b))
}

fn differs_in_few_characters(one: &str, other: &str) -> bool {
    let (one, other) = (without_spaces(one), without_spaces(other));
    let before = one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let after = one.bytes().rev().zip(other.bytes().rev()).take_while(|(a, b)| a == b).count();
    one != other && before + after + SMALL_DIFFERENCE >= one.len().max(other.len())
}

fn differs_slightly(one: &str, other: &str) -> bool {
    swaps_a_name(one, other) || differs_in_few_characters(one, other)
}

/// Whether a line has a loop like no other, though another over the same variable nearly is.
pub(super) fn is_odd_one_out(line: &str, code: &[&str]) -> bool {
    headings(line).any(|(variable, own)| {
        let fellows = || code.iter().flat_map(|line| headings(line)).filter(|(other, _)| *other == variable);
        fellows().filter(|(_, other)| without_spaces(other) == without_spaces(own)).count() == 1
            && fellows().any(|(_, other)| differs_slightly(own, other))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_loop_that_nearly_matches_its_fellows_stands_out() {
        let code = [
            "for (int i = 1; i <= N; i++) for (int j = 0; j < M; j++) before(i, j);",
            "for (int i = 1; i <= N; i++)",
            "  for (int j = 0; j < N; j++) sum += a[i][j];",
            "for (int j=0; j<M; j++) format(j);",
            "for (int i = x; i <= N; i += x)",
            "for k in range(4):",
        ];
        assert_eq!(code.map(|line| super::is_odd_one_out(line, &code)), [false, false, true, false, false, false]);
    }

    #[test]
    fn another_name_is_a_slight_difference_and_a_name_for_a_number_is_not() {
        let differs = |one, other| super::differs_slightly(&format!("for (i = 0; i < {one}; i++)"), other);
        assert!(differs("columns", "for(i=0;i<rows;i++)"));
        assert!(differs("7", "for(i=0;i<8;i++)"));
        assert!(!differs("count", "for(i=0;i<8;i++)"));
    }
}
