//! Keeps the user's text as text in Markdown.

/// One line of running text.
pub fn plain(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars().filter(|&character| character != '`') {
        if "\\*_[]()<>#&|~!$".contains(character) {
            escaped.push('\\');
        }
        escaped.push(if character.is_control() { ' ' } else { character });
    }
    escaped
}

/// The fence is longer than any that the text holds.
pub fn fenced(language: &str, text: &str) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((longest + 1).max(3));
    format!("{fence}{language}\n{}\n{fence}", text.trim_end_matches('\n'))
}
