//! Takes off what stands around the code: fences, footers and line numbers.

use crate::code::detection::{detect, looks_like_code};
use crate::code::lexer::{LexemeKind, lex};

/// The longest fenced block that is code. If there is code outside the fences, only they are taken off.
pub(super) fn without_fences(text: &str) -> Option<String> {
    if !text.contains("```") && !text.contains("~~~") {
        return None;
    }
    // The backticks of a fence would read as the start of a JavaScript template.
    let masked = text.replace("```", "~~~");
    let lexemes = lex(&masked, detect(&masked).language());
    let starts_lexeme = |at: usize| {
        let found = lexemes.binary_search_by_key(&at, |lexeme| lexeme.start);
        found.is_ok_and(|index| lexemes[index].kind == LexemeKind::Symbol)
    };
    let mut parts = Vec::new();
    let mut part_start = 0;
    let mut line_start = 0;
    for line in masked.split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        if is_fence(line) && starts_lexeme(line_start + indent) {
            parts.push(&text[part_start..line_start]);
            part_start = line_start + line.len();
        }
        line_start += line.len();
    }
    if parts.is_empty() {
        return None;
    }
    parts.push(&text[part_start..]);
    let has_code_outside = parts.iter().step_by(2).any(|part| looks_like_code(part));
    let blocks = parts.iter().skip(1).step_by(2);
    match blocks.filter(|block| looks_like_code(block)).max_by_key(|block| block.len()) {
        Some(block) if !has_code_outside => Some((*block).to_owned()),
        _ => Some(parts.concat()),
    }
}

fn is_fence(masked_line: &str) -> bool {
    let Some(rest) = masked_line.trim().strip_prefix("~~~") else { return false };
    rest.trim_start_matches(['~', '`', ' ']).chars().all(|char| char.is_alphanumeric() || "+#-".contains(char))
}

/// Color Scripter ends the code with its name, with `cs`, or with both.
pub(super) fn without_footer(text: &str) -> Option<String> {
    let whole = text.trim_end();
    let before_mark = whole.strip_suffix("cs").filter(|rest| rest.ends_with(char::is_whitespace));
    let rest = before_mark.unwrap_or(whole).trim_end();
    let (above, last_line) = rest.rsplit_once('\n')?;
    let code = if last_line.split_whitespace().eq(["Colored", "by", "Color", "Scripter"]) {
        above
    } else if before_mark.is_some() && without_number_column(text).is_some() {
        rest
    } else {
        return None;
    };
    Some(format!("{}\n", code.trim_end()))
}

/// A table's column of line numbers is copied above the code.
pub(super) fn without_number_column(text: &str) -> Option<String> {
    let mut rest = text.trim_start();
    let mut count = 0;
    while let Some(after) = rest.strip_prefix(&(count + 1).to_string()) {
        // The last number is parted from the first line of code by the tab between the two cells.
        let Some(next) = ["\r\n", "\n", "\t"].into_iter().find_map(|end| after.strip_prefix(end)) else { break };
        rest = next;
        count += 1;
    }
    (count >= FEWEST_NUMBERS && looks_like_code(rest)).then(|| rest.to_owned())
}

const FEWEST_NUMBERS: usize = 3;

struct NumberedLine<'a> {
    number: usize,
    /// The bytes up to the end of the number and of any mark after it.
    width: usize,
    rest: &'a str,
}

impl<'a> NumberedLine<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let from_number = line.trim_start();
        let after = from_number.trim_start_matches(|char: char| char.is_ascii_digit());
        let number = from_number[..from_number.len() - after.len()].parse().ok()?;
        let rest = [".", ":", "|", " |"].into_iter().find_map(|mark| after.strip_prefix(mark)).unwrap_or(after);
        Some(Self { number, width: line.len() - rest.len(), rest })
    }

    /// The blanks between the number and the code, unless the line has no code.
    fn gap(&self) -> Option<usize> {
        self.rest.find(|char| char != ' ' && char != '\t')
    }
}

/// Every line starts with its number. The code keeps its own indentation.
pub(super) fn without_numbered_lines(text: &str) -> Option<String> {
    let written = text.lines().filter(|line| !line.trim().is_empty());
    let lines: Vec<NumberedLine> = written.map(NumberedLine::read).collect::<Option<_>>()?;
    let counts_up = lines.windows(2).all(|pair| pair[0].number.checked_add(1) == Some(pair[1].number));
    if lines.len() < FEWEST_NUMBERS || !counts_up {
        return None;
    }
    let (first_width, first_gap) = lines.iter().find_map(|line| Some((line.width, line.gap()?)))?;
    // Numbers that are padded on the right leave a smaller gap as they grow.
    let is_padded = lines.iter().any(|line| line.width > first_width && line.gap().is_some_and(|gap| gap < first_gap));
    let mut code = String::new();
    for line in &lines {
        let margin = if is_padded { (first_width + first_gap).saturating_sub(line.width) } else { first_gap };
        if let Some(gap) = line.gap() {
            code.push_str(&line.rest[margin.min(gap)..]);
        }
        code.push('\n');
    }
    looks_like_code(&code).then_some(code)
}
