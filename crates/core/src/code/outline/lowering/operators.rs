//! Expressions with operators.
//!
//! The grammars group many of these wrongly: `x < 0 || x > n`, `(double)sum / count` and `x = c ? a : b` in C++, and
//! `not a or b` in Python. So an expression is laid out flat, and grouped again by `precedence`.

use super::context::Lowering;
use super::precedence::{self, Operator, Term};
use crate::code::outline::draft::{Construct, RoughNode, Slot};
use crate::code::outline::syntax::{ERROR, Syntax};

const OPERATIONS: [&str; 8] = [
    "BinaryExpression",
    "UnaryExpression",
    "PointerExpression",
    "CastExpression",
    "AssignmentExpression",
    "NamedExpression",
    "ConditionalExpression",
    "TernaryExpression",
];

pub(super) fn is_operation(node: &Syntax) -> bool {
    node.is_any(&OPERATIONS) || mistaken_template(node).is_some()
}

/// Whether it is `++x` or `--x`, which JavaScript's grammar lists among the signs.
pub(super) fn is_increment(node: &Syntax) -> bool {
    node.is("UnaryExpression") && node.children.first().is_some_and(|first| matches!(first.text, "++" | "--"))
}

/// The three operands of `x < n && y > (m)`, which the C++ grammar reads as a call of the template `x`.
fn mistaken_template<'s, 'a>(node: &'s Syntax<'a>) -> Option<[&'s Syntax<'a>; 3]> {
    let [template, last] = &node.children[..] else { return None };
    let [first, arguments] = &template.children[..] else { return None };
    let [middle] = arguments.parts()[..] else { return None };
    let is_template_call = node.is("CallExpression") && template.is("TemplateFunction");
    (is_template_call && middle.is("BinaryExpression") && last.parts().len() == 1).then_some([first, middle, last])
}

/// The operator among the children of `node`, which may be two words. The C++ grammar has no node for a plain `=`.
fn operator_of(node: &Syntax) -> String {
    let is_operator = |child: &&Syntax| !child.is_part() && !child.is("PreprocDirective");
    let words: Vec<&str> = node.children.iter().filter(is_operator).map(|child| child.text).collect();
    if words.is_empty() { "=".to_owned() } else { words.join(" ") }
}

impl Lowering {
    pub(super) fn operation(self, node: &Syntax) -> Option<RoughNode> {
        let mut terms = Vec::new();
        self.lay_out_operation(node, &mut terms)?;
        Some(precedence::group(terms, self.language).unwrap_or_else(|| RoughNode::new(Construct::Other, &node.span)))
    }

    pub(super) fn increment(self, node: &Syntax) -> Option<RoughNode> {
        let [target] = node.parts()[..] else { return None };
        let is_prefix = target.span.start > node.span.start;
        let construct = Construct::Increment { operator: operator_of(node), is_prefix };
        Some(RoughNode::new(construct, &node.span).with(Slot::Target, self.lower(target)))
    }

    fn lay_out(self, node: &Syntax, terms: &mut Vec<Term>) {
        let is_sound_operation = is_operation(node) && !is_increment(node) && node.child(&[ERROR]).is_none();
        if !is_sound_operation || self.lay_out_operation(node, terms).is_none() {
            terms.push(Term::operand(self.lower(node), &node.span));
        }
    }

    /// Adds nothing when it returns `None`.
    fn lay_out_operation(self, node: &Syntax, terms: &mut Vec<Term>) -> Option<()> {
        let binary = |operator: &str| Term::Operator(Operator::Binary(operator.to_owned()));
        let prefix = |construct| Term::Operator(Operator::Prefix { construct, start: node.span.start });
        if let Some([first, middle, last]) = mistaken_template(node) {
            self.lay_out(first, terms);
            terms.push(binary("<"));
            self.lay_out(middle, terms);
            terms.push(binary(">"));
            terms.push(Term::operand(self.parenthesised(last)?, &last.span));
            return Some(());
        }
        let (operator, last) = match (node.name.as_str(), &node.parts()[..]) {
            ("UnaryExpression", &[operand]) => (prefix(Construct::Unary { operator: operator_of(node) }), operand),
            ("PointerExpression", &[operand]) => {
                (prefix(Construct::Unary { operator: node.text.get(..1)?.to_owned() }), operand)
            }
            ("CastExpression", &[name, operand]) if name.is("TypeName") && operand.text.starts_with(['+', '-']) => {
                return self.lay_out_mistaken_cast(node, name, operand, terms);
            }
            ("CastExpression", &[type_name, operand]) => {
                (prefix(Construct::Cast { type_name: type_name.text.to_owned() }), operand)
            }
            ("BinaryExpression", &[left, right]) => {
                self.lay_out(left, terms);
                (binary(&operator_of(node)), right)
            }
            ("AssignmentExpression" | "NamedExpression", &[target, value]) => {
                self.lay_out(target, terms);
                (Term::Operator(Operator::Assign(operator_of(node))), value)
            }
            ("ConditionalExpression" | "TernaryExpression", &[first, middle, last]) => {
                self.lay_out(first, terms);
                (Term::Operator(Operator::Choice { middle: self.lower(middle) }), last)
            }
            _ => return None,
        };
        terms.push(operator);
        self.lay_out(last, terms);
        Some(())
    }

    /// `(N) - 1`, which Java's grammar reads as a cast of `-1` to the class `N`.
    fn lay_out_mistaken_cast(self, node: &Syntax, name: &Syntax, signed: &Syntax, terms: &mut Vec<Term>) -> Option<()> {
        let [sign, right] = &signed.children[..] else { return None };
        let closing = node.child(&[")"]).filter(|closing| closing.span.end <= signed.span.start)?;
        let left = RoughNode::new(Construct::Name(name.text.to_owned()), &name.span);
        terms.push(Term::operand(left, &(node.span.start..closing.span.end)));
        terms.push(Term::Operator(Operator::Binary(sign.text.to_owned())));
        self.lay_out(right, terms);
        Some(())
    }
}
