//! The average: keep its fraction, round it down, and divide by no zero.

use std::ops::Range;

use crate::Problem;
use crate::code::{Language, Node, NodeShape, lex};
use crate::fix::patch::{Patch, Proposals, patched};
use crate::fix::remedy::Remedy;
use crate::fix::source::{Operation, Sort, Subject, Variable, is_call_to, is_written, loop_of, operand};

const ROUNDINGS: &[&str] = &["int", "round", "floor", "ceil", "trunc", "parseInt"];

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    let operations = subject.nodes.iter().copied().filter_map(Operation::of);
    for division in operations.filter(|operation| matches!(operation.operator, "/" | "//" | "/=" | "//=")) {
        if matches!(division.right.shape(), NodeShape::Integer(_)) {
            continue;
        }
        guard(subject, &division, proposals);
        if subject.problem == Problem::Darts {
            round_down(subject, &division, proposals);
        } else {
            keep_fraction(subject, &division, proposals);
        }
    }
    if subject.problem == Problem::Disks {
        subject.nodes.iter().for_each(|&node| drop_rounding(subject, node, proposals));
    }
}

/// The quotient may be exact, and be rounded only where it is used.
fn drop_rounding<'a>(subject: &Subject<'a>, node: Node<'a>, proposals: &mut Proposals) {
    let rounded = match node.shape() {
        NodeShape::Call { arguments, .. } if is_call_to(node, ROUNDINGS) && arguments.len() == 1 => arguments[0],
        NodeShape::Cast { type_name: "int" | "long", operand } => operand,
        _ => return,
    };
    if subject.variables.of(rounded).is_some() {
        proposals.replace(Remedy::RealDivision, 12, node, rounded.text());
    }
}

fn guard<'a>(subject: &Subject<'a>, division: &Operation<'a>, proposals: &mut Proposals) {
    let Some(statement) = division.node.statement() else { return };
    let divisor = match division.right.shape() {
        NodeShape::Cast { operand, .. } => operand,
        _ => division.right,
    };
    let (equal, unequal) = subject.equalities();
    let is_zero = format!("{} {equal} 0", divisor.text());
    let is_not_zero = format!("{} {unequal} 0", divisor.text());
    if subject.fits(divisor, statement) {
        for exit in subject.exits(statement) {
            proposals.add(Remedy::GuardDivision, 10, [subject.before(statement, &subject.when(&is_zero, &exit))]);
        }
    }
    if subject.can_leave(statement) {
        let guarded = subject.when(&is_not_zero, &subject.bare(statement));
        // What follows may go on to use a quotient that was never worked out.
        proposals.add(Remedy::GuardDivision, 16, [subject.in_place_of(statement, &guarded)]);
    }
    for branch in statement.ancestors().take_while(|&node| loop_of(node) == loop_of(statement)) {
        if let NodeShape::If { condition, then, otherwise: None } = branch.shape()
            && then.contains(statement)
            && subject.fits(divisor, condition)
        {
            proposals.replace(Remedy::GuardDivision, 12, condition, subject.and(condition, &is_not_zero));
        }
    }
    if !division.operator.ends_with('=') {
        let quotient = division.node.text();
        let choice = if subject.is_python() {
            format!("{quotient} if {is_not_zero} else 0")
        } else {
            format!("{is_zero} ? 0 : {quotient}")
        };
        let is_operand = division
            .node
            .parent()
            .is_some_and(|it| matches!(it.shape(), NodeShape::Binary { .. } | NodeShape::Chain { .. }));
        proposals.replace(
            Remedy::GuardDivision,
            14,
            division.node,
            if is_operand { format!("({choice})") } else { choice },
        );
    }
}

/// The call that rounds the quotient, if one does.
fn rounding<'a>(division: &Operation<'a>) -> Option<Node<'a>> {
    division.node.parent().filter(|&parent| is_call_to(parent, ROUNDINGS))
}

fn round_down(subject: &Subject, division: &Operation, proposals: &mut Proposals) {
    let whole = rounding(division).unwrap_or(division.node);
    let quotient = division.node.text();
    let text = match subject.language {
        Language::Python => {
            let operator =
                Patch::new(division.operator_span.clone(), division.operator.replace("//", "/").replace('/', "//"));
            patched(subject.code, division.node.span(), [&operator])
        }
        _ if division.operator.ends_with('=') => return,
        Language::Java | Language::JavaScript => format!("Math.floor({quotient})"),
        // A cast would be undefined for the 0.0 / 0 of an empty board.
        Language::C | Language::Cpp => format!("floor({quotient})"),
    };
    proposals.replace(Remedy::WholeDivision, 10, whole, text);
    if subject.is_typed() {
        let casts = division.node.descendants().filter_map(|node| match node.shape() {
            NodeShape::Cast { operand: inner, .. } => Some(Patch::replace(node, operand(inner))),
            _ => None,
        });
        proposals.add(Remedy::WholeDivision, 9, casts);
    }
}

fn is_real<'a>(subject: &Subject<'a>, expression: Node<'a>) -> bool {
    expression.descendants().any(|node| match node.shape() {
        NodeShape::Real(_) => true,
        NodeShape::Cast { type_name, .. } => matches!(type_name, "double" | "float"),
        _ => subject.variables.of(node).is_some_and(|variable| variable.sort == Sort::Real),
    })
}

fn keep_fraction<'a>(subject: &Subject<'a>, division: &Operation<'a>, proposals: &mut Proposals) {
    let mut patches = Vec::new();
    if let Some(operator) = division.operator.strip_prefix("//") {
        patches.push(Patch::new(division.operator_span.clone(), format!("/{operator}")));
    } else if subject.is_typed() && division.operator == "/" && !is_real(subject, division.node) {
        let start = division.node.span().start;
        let dividend = division.left_text();
        patches.push(Patch::new(start..start + dividend.len(), format!("(double) {dividend}")));
    }
    let quotient = rounding(division).unwrap_or(division.node);
    if quotient != division.node {
        patches = vec![Patch::replace(quotient, patched(subject.code, division.node.span(), &patches))];
    }
    if subject.is_typed() {
        let mut flow = RealFlow { subject, patches, variables: Vec::new(), functions: Vec::new() };
        match subject.variables.of(division.left) {
            Some(target) if division.operator == "/=" => flow.enter(target),
            _ => flow.follow(quotient),
        }
        patches = flow.into_patches();
    }
    proposals.add(Remedy::RealDivision, 10, patches);
}

/// Follows a quotient through variables, arguments and results, and makes a `double` of each that would cut it.
struct RealFlow<'s, 'a> {
    subject: &'s Subject<'a>,
    patches: Vec<Patch>,
    variables: Vec<&'s Variable<'a>>,
    functions: Vec<Node<'a>>,
}

impl<'s, 'a> RealFlow<'s, 'a> {
    fn follow(&mut self, value: Node<'a>) {
        let subject = self.subject;
        let Some(parent) = value.parent() else { return };
        let receiver = match parent.shape() {
            NodeShape::Assign { target, .. } | NodeShape::Variable { target, .. } => Some(target),
            NodeShape::Call { arguments, .. } => {
                parameter(subject, parent, arguments.iter().position(|&it| it == value))
            }
            NodeShape::Cast { type_name: "int", .. } => {
                let inside: Vec<Patch> =
                    self.patches.extract_if(.., |patch| parent.span().contains(&patch.span.start)).collect();
                self.patches.push(Patch::replace(parent, patched(subject.code, value.span(), &inside)));
                return self.follow(parent);
            }
            NodeShape::Cast { .. } | NodeShape::Conditional { .. } => return self.follow(parent),
            NodeShape::Return { .. } => return self.leave(parent),
            _ => None,
        };
        if let Some(variable) = receiver.and_then(|name| subject.variables.of(name)) {
            self.enter(variable);
        }
    }

    fn enter(&mut self, variable: &'s Variable<'a>) {
        if self.variables.contains(&variable) {
            return;
        }
        self.variables.push(variable);
        for &mention in variable.uses.iter().filter(|&&mention| !is_written(mention)) {
            self.follow(mention);
        }
    }

    fn leave(&mut self, exit: Node<'a>) {
        let Some(function) = exit.function().filter(|function| !self.functions.contains(function)) else { return };
        let NodeShape::Function { name: Some(name), .. } = function.shape() else { return };
        self.functions.push(function);
        let head = function.text().split('(').next().unwrap_or_default();
        self.patches.extend(retyped(self.subject, function.span().start..function.span().start + head.len()));
        for call in self.subject.outline.calls_of(name) {
            self.follow(call);
        }
    }

    fn into_patches(mut self) -> Vec<Patch> {
        let subject = self.subject;
        for variable in self.variables.iter().filter(|variable| variable.sort == Sort::Whole) {
            match variable.declaration() {
                Some(declaration) if declaration.children().count() > 1 => {
                    let is_inside = |patch: &mut Patch| declaration.span().contains(&patch.span.start);
                    let inside: Vec<Patch> = self.patches.extract_if(.., is_inside).collect();
                    self.patches.extend(split_off(subject, declaration, variable, &inside));
                }
                _ => {
                    let owner = variable.declaration().unwrap_or(variable.scope);
                    self.patches.extend(retyped(subject, owner.span().start..variable.first.span().start));
                }
            }
        }
        self.patches
    }
}

/// The name of the parameter that takes a call's argument.
fn parameter<'a>(subject: &Subject<'a>, call: Node<'a>, position: Option<usize>) -> Option<Node<'a>> {
    let function = subject.outline.functions_named(call.called_name()?).next()?;
    let NodeShape::Function { parameters, .. } = function.shape() else { return None };
    parameters.get(position?)?.children().next()
}

/// Makes a `double` of the last `int` or `long` in `span`, unless a real type follows it.
fn retyped(subject: &Subject, span: Range<usize>) -> Option<Patch> {
    let words = lex(&subject.code[span.clone()], Some(subject.language));
    let word = words.iter().rfind(|word| matches!(word.text, "int" | "long" | "double" | "float"))?;
    let start = span.start + word.start;
    matches!(word.text, "int" | "long").then(|| Patch::new(start..start + word.text.len(), "double"))
}

/// `int sum = 0, mean;` becomes `int sum = 0;` and `double mean;`. `inside` are the patches that it must hold.
fn split_off(subject: &Subject, declaration: Node, variable: &Variable, inside: &[Patch]) -> Option<Patch> {
    let head = declaration.span().start..declaration.children().next()?.span().start;
    let real_head = patched(subject.code, head.clone(), [&retyped(subject, head.clone())?]);
    let declarators: Vec<Node> = declaration.children().collect();
    let is_real = |declarator: &Node| declarator.contains(variable.first);
    let text_of = |declarator: &Node| {
        let own = inside.iter().filter(|patch| declarator.span().contains(&patch.span.start));
        patched(subject.code, declarator.span(), own)
    };
    let mut lines = Vec::new();
    for run in declarators.chunk_by(|one, other| is_real(one) == is_real(other)) {
        let head = if is_real(&run[0]) { &real_head } else { &subject.code[head.clone()] };
        lines.push(format!("{head}{};", run.iter().map(text_of).collect::<Vec<_>>().join(", ")));
    }
    Some(subject.in_place_of(declaration, &lines.join("\n")))
}
