//! Tells a line of an input with a typo, which must be reported, from prose, which is skipped.

use crate::gears::TEETH;
use crate::tokens::token::{Token, TokenKind};

pub(super) fn is_numbers_with_a_typo(line: &[Token], text: &str) -> bool {
    is_mostly_values(line, text) || has_stray_mark(line, text)
}

/// Whether at least half of a line is values, and the rest is no more than slips of a finger.
fn is_mostly_values(line: &[Token], text: &str) -> bool {
    let is_pole = |token: &Token| line.len() == TEETH && matches!(token.text(text), "N" | "S");
    let is_value = |token: &Token| token.is_number() || is_pole(token) || is_mistyped_gear(token.text(text));
    let is_typo = |token: &Token| match token.kind {
        TokenKind::Word => token.text(text).len() <= 2,
        TokenKind::Punctuation => line.len() > 2 && "-.?".contains(token.text(text)),
        _ => false,
    };
    let values = line.iter().filter(|token| is_value(token)).count();
    !line.iter().all(Token::is_number)
        && values * 2 >= line.len()
        && line.iter().all(|token| is_value(token) || is_typo(token))
}

/// A gear written as N and S, or with a stray character in it, such as the letter O.
fn is_mistyped_gear(word: &str) -> bool {
    let is_gear_sized = word.len() <= 12 && word.chars().count().abs_diff(TEETH) <= 1;
    is_gear_sized && (word.chars().all(|char| "NS".contains(char)) || word.matches(['0', '1']).count() >= 5)
}

/// Whether a line is numbers but for one mark among them, which may stand where a digit or a minus did.
fn has_stray_mark(line: &[Token], text: &str) -> bool {
    let Some(at) = line.iter().position(|token| !token.is_number()) else { return false };
    let before = &line[..at];
    let mark = &line[at];
    let after = &line[at + 1..];
    let is_one_character = mark.kind != TokenKind::Word && mark.text(text).chars().count() == 1;
    if !is_one_character || !after.iter().all(Token::is_number) {
        return false;
    }
    let lacks_one_tooth = |token: &Token| token.kind == TokenKind::Bits && usize::from(token.digits) == TEETH - 1;
    match (before, after) {
        ([gear], []) | ([], [gear]) if lacks_one_tooth(gear) => true,
        // Taken for a heading, `4.` would turn an input of four counted gears into one of another problem.
        ([count], []) => count.text(text) == "4" && mark.kind == TokenKind::Punctuation,
        ([_, ..], [next, ..]) => next.start == mark.end,
        _ => false,
    }
}
