//! Many edits make a program run without end. Counting its passes ends it far sooner than a clock would.

use crate::code::{Language, Node, NodeShape};
use crate::fix::patch::Patch;
use crate::fix::source::{Subject, body_statements};

/// What a program prints when its fuel is used up, before it exits.
pub const SPENT: &str = "DOLLIGI_SPENT";
/// A call costs more than a pass of a loop, so that the fuel ends before the stack does.
const CALL_COST: usize = 10;

/// Enough for nearly any program on a tiny input. In Python only `while` loops count, and in Java a pass is dear.
pub fn usual_fuel(language: Language) -> usize {
    match language {
        Language::Python => 3_000,
        Language::Java => 5_000,
        _ => 20_000,
    }
}

/// Insertions that burn fuel in each loop and each recursive function.
pub fn ticks(subject: &Subject) -> Vec<Patch> {
    let tick = if subject.language == Language::Java { "DolligiFold.tick" } else { "dolligi_tick" };
    let mut ticks = Vec::new();
    for node in subject.outline.nodes() {
        let (body, cost) = match node.shape() {
            NodeShape::Function { name: Some(name), body, .. } if is_recursive(name, body) => (body, CALL_COST),
            NodeShape::Loop { body, .. } => (body, 1),
            NodeShape::ForEach { body, .. } if !subject.is_python() => (body, 1),
            _ => continue,
        };
        let start = body.span().start;
        if subject.is_python() {
            let is_on_own_line = body_statements(body).first().is_some_and(|&first| subject.is_in_block(first));
            let separator = if is_on_own_line { format!("\n{}", subject.indent(body)) } else { "; ".to_owned() };
            ticks.push(Patch::insert(start, format!("{tick}({cost}){separator}")));
        } else if node.is_loop() {
            // This form needs no closing brace, and takes no `else` from anything round it.
            ticks.push(Patch::insert(start, format!(" if ({tick}({cost})) {{}} else ")));
        } else if body.shape() == NodeShape::Block {
            ticks.push(Patch::insert(start + "{".len(), format!("{tick}({cost});")));
        }
    }
    ticks
}

fn is_recursive(name: &str, body: Node) -> bool {
    name != "main" && body.descendants().any(|node| node.called_name() == Some(name))
}

/// A program in Python or JavaScript that has its ticks, with the function that they call.
pub fn with_tank(language: Language, code: &str, fuel: usize) -> String {
    if language == Language::Python {
        format!(
            "def dolligi_tick(cost, left=[{fuel}]):\n    left[0] -= cost\n    if left[0] < 0:\n        \
             print('{SPENT}')\n        raise SystemExit\n{code}"
        )
    } else {
        format!(
            "{code}\n;function dolligi_tick(cost) {{ dolligi_tick.burnt = (dolligi_tick.burnt ?? 0) + cost; \
             if (dolligi_tick.burnt > {fuel}) {{ console.log('{SPENT}'); process.exit(); }} }}"
        )
    }
}
