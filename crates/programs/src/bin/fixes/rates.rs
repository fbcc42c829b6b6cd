//! The table of totals: a row for each measure, and a column for each language.

use dolligi_core::code::Language;

use crate::attempt::Attempt;
use crate::native::NativeCheck;

/// A row's title, and its cell for some attempts.
type Rate = (&'static str, fn(&[&Attempt]) -> String);

const RATES: &[Rate] = &[
    ("Wrong programs", |all| all.len().to_string()),
    ("Searched: a wrong answer or a runtime error", |all| count(all, |it| it.is_searched)),
    ("A full fix", |all| count(all, Attempt::is_full)),
    ("A full or a partial fix", |all| count(all, |it| it.fix.is_some())),
    ("Full fixes that pass natively", |all| count(all, |it| matches!(it.native_check, Some(NativeCheck::Passes)))),
    ("Full fixes that fail natively", |all| count(all, Attempt::fails_natively)),
    ("Report to fix, median", |all| {
        let times = sorted_times(all, |it| it.fix.is_some());
        times.get(times.len() / 2).map(|time| format!("{time:.1} ×")).unwrap_or_default()
    }),
    ("Longest search", |all| sorted_times(all, |_| true).last().map(|time| format!("{time:.1} ×")).unwrap_or_default()),
];

pub fn print(attempts: &[Attempt]) {
    let mut columns: Vec<(&str, Vec<&Attempt>)> = vec![("All", attempts.iter().collect())];
    for language in Language::ALL {
        let own: Vec<&Attempt> = attempts.iter().filter(|attempt| attempt.language == language).collect();
        if !own.is_empty() && own.len() < attempts.len() {
            columns.push((language.name(), own));
        }
    }
    let titles: Vec<&str> = columns.iter().map(|(title, _)| *title).collect();
    println!("\n| Measure | {} |\n|---|{}", titles.join(" | "), "---|".repeat(columns.len()));
    for (title, rate) in RATES {
        let cells: Vec<String> = columns.iter().map(|(_, attempts)| rate(attempts)).collect();
        println!("| {title} | {} |", cells.join(" | "));
    }
}

fn count(attempts: &[&Attempt], holds: fn(&Attempt) -> bool) -> String {
    attempts.iter().filter(|attempt| holds(attempt)).count().to_string()
}

fn sorted_times(attempts: &[&Attempt], counts: fn(&Attempt) -> bool) -> Vec<f64> {
    let mut times: Vec<f64> = attempts.iter().filter(|it| counts(it)).map(|attempt| attempt.relative_time).collect();
    times.sort_by(f64::total_cmp);
    times
}
