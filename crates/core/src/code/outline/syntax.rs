//! Lezer's tree, as `web/runner/outline/tree.ts` sends it. Nothing in the reply is trusted.

use std::ops::Range;

use crate::code::language::Language;

/// Nodes below this depth are left out, so that no recursion over the tree can exhaust the stack.
const DEEPEST: usize = 128;

/// Lezer's name for text that it could not parse.
pub(super) const ERROR: &str = "⚠";

/// Nodes that Lezer names with a capital although they are only punctuation.
const PUNCTUATION: [&str; 11] = [
    "ArithOp",
    "AssignOp",
    "BitOp",
    "CompareOp",
    "LogicOp",
    "UpdateOp",
    "Arrow",
    "Equals",
    "Spread",
    "InterpolationStart",
    "InterpolationEnd",
];

/// Keywords that are expressions by themselves.
const VALUES: [&str; 4] = ["this", "super", "null", "nullptr"];

/// A node under the name that its grammar gives it.
pub(super) struct Syntax<'a> {
    pub name: String,
    /// In bytes of the whole code.
    pub span: Range<usize>,
    pub text: &'a str,
    /// In source order, keywords and punctuation included, comments not.
    pub children: Vec<Syntax<'a>>,
}

/// A whole reply.
pub(super) struct Parse<'a> {
    pub root: Syntax<'a>,
    pub comments: Vec<Range<usize>>,
    pub has_errors: bool,
}

#[derive(serde::Deserialize)]
struct Row {
    name: String,
    from: usize,
    to: usize,
    depth: usize,
}

impl<'a> Parse<'a> {
    /// `None` if `reply` is not a tree of `code`.
    pub fn read(code: &'a str, language: Language, reply: &str) -> Option<Self> {
        let rows: Vec<Row> = serde_json::from_str(reply).ok()?;
        let has_errors = rows.iter().any(|row| row.name == ERROR || row.depth > DEEPEST);
        let mut reader = RowReader {
            code,
            language,
            byte_offsets: byte_offsets(code),
            rows: rows.into_iter().peekable(),
            comments: Vec::new(),
        };
        let root = reader.node(0, 0..code.len())?;
        let is_all_read = reader.rows.next().is_none();
        is_all_read.then_some(Self { root, comments: reader.comments, has_errors })
    }
}

/// The offset in UTF-8 of each offset in UTF-16, the end included.
fn byte_offsets(code: &str) -> Vec<usize> {
    let starts = code.char_indices().flat_map(|(start, char)| std::iter::repeat_n(start, char.len_utf16()));
    starts.chain([code.len()]).collect()
}

fn is_python_block(name: &str) -> bool {
    ["Statement", "Definition", "Body", "Clause", "Group"].iter().any(|ending| name.ends_with(ending))
}

struct RowReader<'a> {
    code: &'a str,
    language: Language,
    byte_offsets: Vec<usize>,
    rows: std::iter::Peekable<std::vec::IntoIter<Row>>,
    comments: Vec<Range<usize>>,
}

impl<'a> RowReader<'a> {
    /// Reads the next node with all below it. It must be at `depth` and lie within `room`.
    fn node(&mut self, depth: usize, room: Range<usize>) -> Option<Syntax<'a>> {
        let row = self.rows.next()?;
        let start = *self.byte_offsets.get(row.from)?;
        let mut end = *self.byte_offsets.get(row.to)?;
        if row.depth != depth || start < room.start || end < start || room.end < end {
            return None;
        }
        if depth == DEEPEST {
            while self.rows.next_if(|below| below.depth > depth).is_some() {}
            return Some(self.syntax(ERROR.to_owned(), start..end, Vec::new()));
        }
        let children = self.children(depth + 1, start..end)?;
        // A Python block ends where the next statement starts, after any blank lines and comments.
        let ends_with_last_child = self.language == Language::Python && is_python_block(&row.name);
        if ends_with_last_child && let Some(last) = children.last() {
            end = last.span.end;
        }
        Some(self.syntax(row.name, start..end, children))
    }

    fn children(&mut self, depth: usize, mut room: Range<usize>) -> Option<Vec<Syntax<'a>>> {
        let mut children = Vec::new();
        while self.rows.peek().is_some_and(|next| next.depth >= depth) {
            let child = self.node(depth, room.clone())?;
            room.start = child.span.end;
            if child.name.ends_with("Comment") {
                self.comments.push(child.span);
            } else {
                children.push(child);
            }
        }
        Some(children)
    }

    fn syntax(&self, name: String, span: Range<usize>, children: Vec<Syntax<'a>>) -> Syntax<'a> {
        Syntax { name, text: &self.code[span.clone()], span, children }
    }
}

impl<'a> Syntax<'a> {
    pub fn is(&self, name: &str) -> bool {
        self.name == name
    }

    pub fn is_any(&self, names: &[&str]) -> bool {
        names.contains(&self.name.as_str())
    }

    /// Whether it means something by itself, as keywords and punctuation do not.
    pub fn is_part(&self) -> bool {
        let is_capitalised = self.name.starts_with(|first: char| first.is_ascii_uppercase());
        if is_capitalised {
            // A directive may stand anywhere, even between an `if` and its `else`.
            !self.is_any(&PUNCTUATION) && !self.is("PreprocDirective")
        } else {
            self.is_any(&VALUES) || self.is(ERROR)
        }
    }

    /// The children that are [parts](Self::is_part).
    pub fn parts(&self) -> Vec<&Self> {
        self.children.iter().filter(|child| child.is_part()).collect()
    }

    /// The first child with any of these names.
    pub fn child(&self, names: &[&str]) -> Option<&Self> {
        self.children.iter().find(|child| child.is_any(names))
    }

    /// The children before the first that is called `name`, and those after it.
    pub fn split_at(&self, name: &str) -> Option<(&[Self], &[Self])> {
        let index = self.children.iter().position(|child| child.is(name))?;
        Some((&self.children[..index], &self.children[index + 1..]))
    }

    /// Its text from its start to that of `inner`, which lies within it.
    pub fn text_before(&self, inner: &Self) -> &'a str {
        &self.text[..inner.span.start - self.span.start]
    }
}

/// The span from the first of some siblings to the last.
pub(super) fn span_of(siblings: &[Syntax]) -> Option<Range<usize>> {
    Some(siblings.first()?.span.start..siblings.last()?.span.end)
}
