//! Many edits of a C, C++ or Java program in one build. A header before the input says which of them are on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ops::Range;

use super::fuel::{SPENT, ticks};
use super::hosts::{ChoiceSyntax, Host, Variant};
use crate::code::{Language, Node, NodeShape};
use crate::fix::patch::Patch;
use crate::fix::source::{Sort, Subject, is_call_to};
use crate::runner::Ending;

const HEADER_BYTES: usize = 256;

/// The header that turns `edits` on. The program reads it before its own code runs.
pub fn header(fuel: usize, edits: &[usize]) -> Option<String> {
    let numbers: String = [fuel].iter().chain(edits).map(|number| format!("{number} ")).collect();
    (numbers.len() < HEADER_BYTES).then(|| format!("{numbers:\n<HEADER_BYTES$}"))
}

/// A program with its edits folded in.
pub struct Fold {
    pub code: String,
    /// The lines of each variant, and the number of its edit.
    variant_lines: Vec<(Range<usize>, usize)>,
}

/// Text that goes into the program. Where several pieces go in one place, their `order` decides.
struct Insertion {
    at: usize,
    order: Precedence,
    text: String,
    /// The edit whose variant it is.
    edit: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    /// The end of a choice. That of a shorter host comes first.
    Closing {
        host_length: usize,
    },
    /// What every fold has.
    Fixture,
    Gap,
    /// The start of a choice. That of a longer host comes first.
    Opening {
        host_length: Reverse<usize>,
        is_value: bool,
    },
}

impl Fold {
    /// `variants` are by the number of their edit.
    pub fn new(subject: &Subject, variants: &BTreeMap<usize, Vec<Variant>>) -> Self {
        let mut choices: Vec<(&Host, Vec<(usize, &str)>)> = Vec::new();
        for (&edit, own) in variants {
            for Variant { host, text } in own {
                match choices.iter_mut().find(|(known, _)| *known == host) {
                    Some((_, texts)) => texts.push((edit, text)),
                    None => choices.push((host, vec![(edit, text)])),
                }
            }
        }
        let edit_count = variants.keys().next_back().map_or(1, |last| last + 1);
        let fixed =
            |patch: Patch| Insertion { at: patch.span.start, order: Precedence::Fixture, text: patch.text, edit: None };
        let mut pieces: Vec<Insertion> = fixtures(subject, edit_count).into_iter().map(fixed).collect();
        for (host, texts) in choices {
            pieces.extend(choice(subject.language, host, &texts));
        }
        pieces.sort_by_key(|piece| (piece.at, piece.order));

        let mut fold = Self { code: String::new(), variant_lines: Vec::new() };
        let mut line = 1;
        let mut done = 0;
        for piece in pieces {
            let own_code = &subject.code[done..piece.at];
            let _ = write!(fold.code, "{own_code}{}", piece.text);
            let first_line = line + own_code.matches('\n').count();
            line = first_line + piece.text.matches('\n').count();
            fold.variant_lines.extend(piece.edit.map(|edit| (first_line + 1..line, edit)));
            done = piece.at;
        }
        fold.code.push_str(&subject.code[done..]);
        fold
    }

    /// The edits that the compiler complains of.
    pub fn blamed(&self, refusal: &Ending) -> BTreeSet<usize> {
        let line_named = |text: &str| text.split(':').nth(1)?.parse::<usize>().ok();
        let complaints = refusal.message.lines().filter(|text| !text.contains("warning:"));
        let lines = complaints.filter_map(line_named).chain(refusal.line);
        let edit_on = |line| self.variant_lines.iter().find(|(lines, _)| lines.contains(&line)).map(|&(_, edit)| edit);
        lines.filter_map(edit_on).collect()
    }
}

/// Each variant stands on lines of its own, so that a compile error names its edit.
fn choice(language: Language, host: &Host, variants: &[(usize, &str)]) -> Vec<Insertion> {
    let is_java = language == Language::Java;
    let switches = if is_java { "DolligiFold.on" } else { "dolligi_on" };
    let cast = if host.form == ChoiceSyntax::Step && !is_java { "(void)" } else { "" };
    let (opening, before_own, closing) = match host.form {
        ChoiceSyntax::Gap => ("", String::new(), ""),
        ChoiceSyntax::Statement => ("{", "{".to_owned(), "}}"),
        ChoiceSyntax::Step if is_java => ("DolligiFold.discard(", "(".to_owned(), "))"),
        ChoiceSyntax::Step | ChoiceSyntax::Value => ("(", format!("{cast}("), "))"),
    };
    let host_length = host.span.len();
    let order = match host.form {
        ChoiceSyntax::Gap => Precedence::Gap,
        form => Precedence::Opening { host_length: Reverse(host_length), is_value: form != ChoiceSyntax::Statement },
    };
    let at_start = |text: String, edit| Insertion { at: host.span.start, order, text, edit };
    let mut pieces = vec![at_start(opening.to_owned(), None)];
    for &(edit, variant) in variants {
        let text = match host.form {
            ChoiceSyntax::Gap => format!("\nif ({switches}[{edit}]) {{ {} }}\n", variant.trim()),
            ChoiceSyntax::Statement => format!("\nif ({switches}[{edit}]) {{ {variant} }} else\n"),
            ChoiceSyntax::Step | ChoiceSyntax::Value => format!("\n{switches}[{edit}] ? {cast}({variant}) :\n"),
        };
        pieces.push(at_start(text, Some(edit)));
    }
    pieces.push(at_start(before_own, None));
    pieces.push(Insertion {
        at: host.span.end,
        order: Precedence::Closing { host_length },
        text: closing.to_owned(),
        edit: None,
    });
    pieces
}

/// The insertions that read the header, burn fuel, and keep the input coming from where the header did.
fn fixtures(subject: &Subject, edit_count: usize) -> Vec<Patch> {
    let filled = |prelude: &str| {
        let sized = prelude.replace("@EDITS@", &edit_count.to_string()).replace("@HEADER@", &HEADER_BYTES.to_string());
        sized.replace("@SPENT@", SPENT)
    };
    let outline = subject.outline;
    let mut fixtures = ticks(subject);
    if subject.language != Language::Java {
        // The `#include` lines at the top are precompiled, so long as nothing comes before them.
        let last_include = outline.root().children().filter(|node| node.text().starts_with("#include")).last();
        let first_function = outline.nodes().find(|node| node.is_function()).map_or(0, |node| node.span().start);
        let at = last_include.map(|node| node.span().end).filter(|&end| end <= first_function).unwrap_or(0);
        fixtures.push(Patch::insert(at, format!("\n{}", filled(include_str!("prelude.c")))));
        return fixtures;
    }
    let main_class = outline.functions_named("main").next().and_then(Node::parent);
    fixtures
        .extend(main_class.map(|body| Patch::insert(body.span().start + "{".len(), "static { DolligiFold.start(); }")));
    let redirections = outline.nodes().filter(|&node| is_call_to(node, &["setIn"])).filter_map(Node::statement);
    fixtures.extend(redirections.map(|statement| Patch::insert(statement.span().start, "if (false) ")));
    fixtures.extend(first_values(subject));
    fixtures.push(Patch::insert(subject.code.len(), filled(include_str!("prelude.java"))));
    fixtures
}

/// An edit that passes over a first assignment would make javac complain of another line, and so of no edit.
fn first_values(subject: &Subject) -> Vec<Patch> {
    let is_captured = |mention: &Node, declared: Node| mention.function() != declared.function();
    let mut patches = Vec::new();
    for variable in subject.variables.all() {
        let is_blank_local = variable.declaration().is_some() && variable.value.is_none() && !variable.is_field();
        if !is_blank_local || variable.is_constant || variable.uses.iter().any(|it| is_captured(it, variable.first)) {
            continue;
        }
        let value = match (variable.sort, variable.type_name) {
            (Sort::Whole | Sort::Real, _) | (_, Some("char" | "byte")) => "0",
            (Sort::Truth, _) => "false",
            _ => "null",
        };
        let declarator = variable.first.parent().filter(|parent| matches!(parent.shape(), NodeShape::Variable { .. }));
        patches.extend(declarator.map(|node| Patch::insert(node.span().end, format!(" = {value}"))));
    }
    patches
}
