//! Blocks, branches, loops and jumps.

use super::context::Lowering;
use crate::code::lexer::lex;
use crate::code::outline::draft::{Construct, RoughNode, Slot};
use crate::code::outline::syntax::{ERROR, Syntax, span_of};

impl Lowering {
    pub(super) fn block(self, node: &Syntax) -> RoughNode {
        // A Python block starts at its first statement, not at the colon on the line before.
        let span = match node.split_at(":") {
            Some(([], statements)) => span_of(statements).unwrap_or(node.span.clone()),
            _ => node.span.clone(),
        };
        RoughNode::new(Construct::Block, &span).with_all(Slot::Item, self.statements(&node.children))
    }

    fn statements(self, siblings: &[Syntax]) -> Vec<RoughNode> {
        let mut statements = Vec::new();
        for node in siblings {
            match node.name.as_str() {
                "StatementGroup" | "SwitchRule" => statements.extend(self.statements(&node.children)),
                "CaseStatement" => statements.extend(self.case_with_statements(node)),
                _ if node.is_part() || node.is("PreprocDirective") => statements.push(self.lower(node)),
                _ => {}
            }
        }
        statements
    }

    pub(super) fn case(self, node: &Syntax) -> RoughNode {
        RoughNode::new(Construct::Case, &node.span).with_all(Slot::Item, self.lower_all(node.parts()))
    }

    /// The C++ grammar puts the statements after a label inside it.
    fn case_with_statements(self, node: &Syntax) -> Vec<RoughNode> {
        let (label, value, rest) = match &node.children[..] {
            [keyword, value, rest @ ..] if keyword.is("case") => {
                (keyword.span.start..value.span.end, Some(value), rest)
            }
            [keyword, rest @ ..] => (keyword.span.clone(), None, rest),
            [] => return Vec::new(),
        };
        let case = RoughNode::new(Construct::Case, &label).with_all(Slot::Item, value.map(|value| self.lower(value)));
        [case].into_iter().chain(self.statements(rest)).collect()
    }

    pub(super) fn switch(self, node: &Syntax) -> Option<RoughNode> {
        let [subject, body] = node.parts()[..] else { return None };
        let switch = RoughNode::new(Construct::Switch, &node.span);
        Some(switch.with(Slot::Value, self.lower(subject)).with(Slot::Body, self.lower(body)))
    }

    pub(super) fn expression_statement(self, node: &Syntax) -> Option<RoughNode> {
        Some(RoughNode::new(Construct::Statement, &node.span).with(Slot::Value, self.tuple(before_semicolon(node))?))
    }

    pub(super) fn return_statement(self, node: &Syntax) -> RoughNode {
        let value = before_semicolon(node).get(1..).and_then(|after_keyword| self.tuple(after_keyword));
        RoughNode::new(Construct::Return, &node.span).with_all(Slot::Value, value)
    }

    pub(super) fn python_assignment(self, node: &Syntax) -> Option<RoughNode> {
        let signs = ["AssignOp", "UpdateOp"];
        let operator = node.child(&signs)?.text;
        let mut sides = node.children.rsplit(|child| child.is_any(&signs));
        let mut value = self.tuple(sides.next()?)?;
        for side in sides {
            let before_annotation = side.split(|child| child.is("TypeDef")).next().unwrap_or(side);
            let Some(span) = span_of(before_annotation) else { continue };
            value = RoughNode::new(Construct::Assign { operator: operator.to_owned() }, &(span.start..node.span.end))
                .with_all(Slot::Target, self.tuple(before_annotation))
                .with(Slot::Value, value);
        }
        Some(RoughNode::new(Construct::Statement, &node.span).with(Slot::Value, value))
    }

    pub(super) fn if_statement(self, node: &Syntax) -> Option<RoughNode> {
        let (head, otherwise) = node.split_at("else").unwrap_or((&node.children, &[]));
        let [condition, then] = code_among(head)[..] else { return None };
        let draft = RoughNode::new(Construct::If, &node.span)
            .with(Slot::Condition, self.lower(condition))
            .with(Slot::Then, self.lower(then));
        Some(draft.with_all(Slot::Otherwise, self.lower_all(code_among(otherwise))))
    }

    /// Built from the last branch back, since each `elif` lies in the `otherwise` of the one before.
    pub(super) fn python_if(self, node: &Syntax) -> Option<RoughNode> {
        let mut later = None;
        for branch in node.children.split_inclusive(|child| child.is("Body")).rev() {
            later = Some(match branch {
                [keyword, condition, body] => RoughNode::new(Construct::If, &(keyword.span.start..node.span.end))
                    .with(Slot::Condition, self.lower(condition))
                    .with(Slot::Then, self.lower(body))
                    .with_all(Slot::Otherwise, later),
                [.., body] => self.lower(body),
                [] => continue,
            });
        }
        later
    }

    pub(super) fn while_statement(self, node: &Syntax) -> Option<RoughNode> {
        let code = code_among(&node.children);
        let [first, second, ref rest @ ..] = code[..] else { return None };
        let (condition, body) = if node.is("DoStatement") { (second, first) } else { (first, second) };
        let python_else = rest.iter().find(|part| part.is("Body")).map(|part| self.lower(part));
        let draft = RoughNode::new(Construct::Loop, &node.span).with(Slot::Condition, self.lower(condition));
        Some(draft.with(Slot::Body, self.lower(body)).with_all(Slot::Otherwise, python_else))
    }

    pub(super) fn python_for(self, node: &Syntax) -> Option<RoughNode> {
        let (before, after) = node.split_at("in")?;
        let target = before.rsplit(|child| child.is("for")).next()?;
        let (iterable, bodies) = after.split_at(after.iter().position(|child| child.is("Body"))?);
        let [body, ref python_else @ ..] = code_among(bodies)[..] else { return None };
        let draft = RoughNode::new(Construct::ForEach, &node.span)
            .with_all(Slot::Target, self.tuple(target))
            .with_all(Slot::Value, self.tuple(iterable))
            .with(Slot::Body, self.lower(body));
        Some(draft.with_all(Slot::Otherwise, self.lower_all(python_else.to_vec())))
    }

    /// `for (int x : row)`.
    pub(super) fn typed_for_each(self, node: &Syntax) -> Option<RoughNode> {
        let (head, body) = loop_head(node)?;
        let (iterable, declaration) = head.split_last()?;
        let variable = self.typed_variables(declaration).pop();
        let draft = RoughNode::new(Construct::ForEach, &node.span).with_all(Slot::Target, variable);
        Some(draft.with(Slot::Value, self.lower(iterable)).with(Slot::Body, self.lower(body)))
    }

    pub(super) fn for_statement(self, node: &Syntax) -> Option<RoughNode> {
        let (head, body) = loop_head(node)?;
        if let Some(spec) = node.child(&["ForOfSpec", "ForInSpec"]) {
            return self.javascript_for_each(node, spec, body);
        }
        let mut draft = RoughNode::new(Construct::Loop, &node.span).with(Slot::Body, self.lower(body));
        for part in head {
            // The C++ grammar has no node for a semicolon, so the only way to tell the three parts is to count them.
            let before = lex(node.text_before(part), Some(self.language));
            let slot = match before.iter().filter(|lexeme| lexeme.text == ";").count() {
                0 => Slot::Setup,
                1 => Slot::Condition,
                _ => Slot::Step,
            };
            let expressions = if slot == Slot::Condition { vec![part] } else { without_commas(part) };
            draft = draft.with_all(slot, self.lower_all(expressions));
        }
        Some(draft)
    }

    fn javascript_for_each(self, node: &Syntax, spec: &Syntax, body: &Syntax) -> Option<RoughNode> {
        let [target, iterable] = spec.parts()[..] else { return None };
        let variable = RoughNode::new(Construct::Variable { type_name: None }, &target.span);
        let draft = RoughNode::new(Construct::ForEach, &node.span)
            .with(Slot::Target, variable.with(Slot::Target, self.lower(target)))
            .with(Slot::Value, self.lower(iterable));
        Some(draft.with(Slot::Body, self.lower(body)))
    }
}

fn before_semicolon<'s, 'a>(node: &'s Syntax<'a>) -> &'s [Syntax<'a>] {
    node.split_at(";").map_or(&node.children, |(before, _)| before)
}

/// The parts among `siblings`, and any `;` that stands for an empty statement.
fn code_among<'s, 'a>(siblings: &'s [Syntax<'a>]) -> Vec<&'s Syntax<'a>> {
    siblings.iter().filter(|node| node.is_part() || node.is(";")).collect()
}

/// The parts between the parentheses of a `for`, and its body.
fn loop_head<'s, 'a>(node: &'s Syntax<'a>) -> Option<(Vec<&'s Syntax<'a>>, &'s Syntax<'a>)> {
    let (body, before) = node.children.split_last()?;
    let head = node.child(&["ForSpec"]).map_or(before, |spec| &spec.children);
    let is_sound = !body.is("ForSpec") && head.iter().all(|child| !child.is(ERROR));
    let is_in_head = |child: &&Syntax| child.is_part() || child.is_any(&["auto", "var"]);
    is_sound.then(|| (head.iter().filter(is_in_head).collect(), body))
}

/// The expressions of `i++, j--`.
fn without_commas<'s, 'a>(node: &'s Syntax<'a>) -> Vec<&'s Syntax<'a>> {
    if node.is_any(&["CommaExpression", "SequenceExpression"]) {
        node.parts().into_iter().flat_map(without_commas).collect()
    } else {
        vec![node]
    }
}
