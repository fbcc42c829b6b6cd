//! Statements that should go, stand elsewhere, or run after all.

use crate::code::{Language, LexemeKind, Node, NodeShape, lex};
use crate::fix::patch::{Patch, Proposals, patched};
use crate::fix::remedy::Remedy;
use crate::fix::source::{Subject, body_statements, is_call_to, is_jump, loop_body, loop_of, siblings};

/// A longer statement is not moved: the change would be no small one.
const LONGEST_MOVED: usize = 900;
/// In statements.
const LONGEST_REPEAT: usize = 8;
const READING: &[&str] = &["input", "readline", "readLine", "scanf", "nextInt", "nextToken", "next"];

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    for &statement in &subject.statements {
        let reads =
            statement.descendants().any(|node| is_call_to(node, READING) || node.shape() == NodeShape::Name("cin"));
        if reads || statement.text().len() > LONGEST_MOVED {
            continue;
        }
        if statement.shape() == NodeShape::Declaration {
            hoist(subject, statement, proposals);
        } else if subject.can_leave(statement) {
            proposals.add(Remedy::Delete, 27, [subject.removal(statement)]);
            if subject.is_in_block(statement) && !is_jump(statement) {
                relocate(subject, statement, proposals);
            }
        }
    }
    drop_repeats(subject, proposals);
    uncomment(subject, proposals);
    call_idle_functions(subject, proposals);
}

/// The statements of the branch or the loop that `statement` is.
fn inside(statement: Node) -> Vec<Node> {
    match statement.shape() {
        NodeShape::If { then, .. } => body_statements(then),
        _ => loop_body(statement).map(body_statements).unwrap_or_default(),
    }
}

/// The branches and loops that `statement` is in, from the innermost.
fn around(statement: Node) -> impl Iterator<Item = Node> {
    statement.ancestors().take_while(|node| !node.is_function()).filter(|node| node.is_statement())
}

#[derive(Clone, Copy)]
enum Destination<'a> {
    Before(Node<'a>),
    After(Node<'a>),
}

fn relocate<'a>(subject: &Subject<'a>, statement: Node<'a>, proposals: &mut Proposals) {
    use Destination::{After, Before};
    let (earlier, later) = siblings(statement);
    let mut destinations: Vec<(u32, Destination)> = Vec::new();
    destinations.extend((20..).step_by(2).zip(later.iter().take(4).map(|&other| After(other))));
    // To go before its neighbour is for that one to go after it, which a declaration cannot.
    let skipped = usize::from(earlier.last().is_some_and(|other| other.shape() != NodeShape::Declaration));
    destinations.extend((23..).step_by(2).zip(earlier.iter().rev().take(4).skip(skipped).map(|&other| Before(other))));
    destinations.extend(later.last().map(|&other| (27, After(other))));
    for (cost, outer) in [22, 25, 28].into_iter().zip(around(statement).filter(|&outer| subject.is_in_block(outer))) {
        destinations.extend([(cost, Before(outer)), (cost, After(outer))]);
    }
    destinations.extend(earlier.last().and_then(|&other| inside(other).pop()).map(|last| (21, After(last))));
    for (cost, &other) in [21, 26, 28].into_iter().zip(&later) {
        let first_actions = inside(other).into_iter().take(3);
        destinations.extend((cost..).step_by(4).zip(first_actions.map(Before)));
    }

    let leaves_loop = |node: Node| {
        matches!(node.shape(), NodeShape::Break | NodeShape::Continue)
            && loop_of(node).is_none_or(|it| !statement.contains(it))
    };
    let needs_loop = statement.descendants().any(leaves_loop);
    let text = subject.bare(statement);
    for (cost, destination) in destinations {
        let (other, patch) = match destination {
            Before(other) => (other, subject.before(other, &text)),
            After(other) if is_jump(other) => continue,
            After(other) => (other, subject.after(other, &text)),
        };
        let is_label = matches!(other.shape(), NodeShape::Case { .. });
        if !is_label && subject.fits(statement, other) && (!needs_loop || loop_of(other).is_some()) {
            proposals.add(Remedy::Move, cost, [subject.removal(statement), patch]);
        }
    }
}

/// An average that is declared inside the loops that change the board goes before them.
fn hoist<'a>(subject: &Subject<'a>, declaration: Node<'a>, proposals: &mut Proposals) {
    let is_computed =
        |node: Node| matches!(node.shape(), NodeShape::Call { .. } | NodeShape::Binary { operator: "/", .. });
    if !declaration.descendants().any(is_computed) {
        return;
    }
    for outer in around(declaration).filter(|outer| outer.is_loop()).take(2) {
        if subject.fits(declaration, outer) {
            let rest = patched(subject.code, outer.span(), [&subject.removal(declaration)]);
            let rest = rest.replace(&format!("\n{}", subject.indent(outer)), "\n");
            proposals.add(
                Remedy::Move,
                22,
                [subject.in_place_of(outer, &format!("{}\n{rest}", subject.bare(declaration)))],
            );
        }
    }
}

/// Statements that were pasted a second time, right after themselves.
fn drop_repeats<'a>(subject: &Subject<'a>, proposals: &mut Proposals) {
    let words_of = |statement: &Node<'a>| -> Vec<&'a str> {
        let lexemes = lex(statement.text(), Some(subject.language));
        lexemes.iter().filter(|lexeme| lexeme.kind != LexemeKind::Comment).map(|lexeme| lexeme.text).collect()
    };
    for body in subject.nodes.iter().filter_map(|&node| loop_body(node)) {
        let statements = body_statements(body);
        let words: Vec<Vec<&str>> = statements.iter().map(words_of).collect();
        for length in 2..=LONGEST_REPEAT {
            for (start, twice) in words.windows(2 * length).enumerate() {
                let repeat = &statements[start + length..][..length];
                if twice[..length] == twice[length..] && repeat.iter().all(|it| subject.statements.contains(it)) {
                    proposals.add(Remedy::Delete, 4, repeat.iter().map(|&statement| subject.removal(statement)));
                }
            }
        }
    }
}

/// A statement that was commented out while debugging, and forgotten.
fn uncomment(subject: &Subject, proposals: &mut Proposals) {
    let marker = if subject.is_python() { "#" } else { "//" };
    let comments = lex(subject.code, Some(subject.language));
    for comment in comments.iter().filter(|lexeme| lexeme.kind == LexemeKind::Comment && lexeme.starts_line) {
        let Some(text) = comment.text.strip_prefix(marker).map(str::trim) else { continue };
        let lexemes = lex(text, Some(subject.language));
        let Some(first) = lexemes.first() else { continue };
        let mut blocks = subject.nodes.iter().rev().filter(|node| node.span().contains(&comment.start));
        let Some(&block) = blocks.next().filter(|node| node.shape() == NodeShape::Block) else { continue };
        let Some(&neighbour) = body_statements(block).last() else { continue };
        let starts_with_own_name = subject.variables.named(first.text, neighbour).is_some()
            || subject.outline.functions_named(first.text).next().is_some();
        let is_whole = match subject.language {
            Language::Python | Language::JavaScript => lexemes.iter().any(|it| matches!(it.text, "=" | "(")),
            _ => text.ends_with(';') && block.function().is_some(),
        };
        if starts_with_own_name && is_whole && text.is_ascii() {
            let end = comment.start + comment.text.len();
            proposals.add(Remedy::Restore, 8, [Patch::new(comment.start..end, text)]);
        }
    }
}

/// A function that is never called may belong in the loop over the commands.
fn call_idle_functions(subject: &Subject, proposals: &mut Proposals) {
    for &function in &subject.idle_functions {
        let NodeShape::Function { name: Some(name), parameters, .. } = function.shape() else { continue };
        if !parameters.is_empty() {
            continue;
        }
        let call = subject.statement(&format!("{name}()"));
        for &statement in &subject.statements {
            let is_in_outer_loop = loop_of(statement).is_some_and(|head| loop_of(head).is_none());
            let is_declared = subject.language != Language::C && subject.language != Language::Cpp
                || function.span().start < statement.span().start;
            if is_in_outer_loop && is_declared && subject.is_in_block(statement) && !is_jump(statement) {
                proposals.add(Remedy::Restore, 22, [subject.after(statement, &call)]);
            }
        }
    }
}
