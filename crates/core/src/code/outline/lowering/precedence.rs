//! Groups a row of operands and operators as the language does.

use std::ops::Range;

use crate::code::language::Language;
use crate::code::outline::draft::{Construct, RoughNode, Slot};

/// One piece of an expression, read from left to right.
pub(super) enum Term {
    Operand(Operand),
    Operator(Operator),
}

pub(super) struct Operand {
    draft: RoughNode,
    /// Its span with any parentheses round it.
    extent: Range<usize>,
}

impl Term {
    pub fn operand(draft: RoughNode, extent: &Range<usize>) -> Self {
        Self::Operand(Operand { draft, extent: extent.clone() })
    }
}

pub(super) enum Operator {
    /// A sign, a negation or a cast, with the offset at which it starts.
    Prefix {
        construct: Construct,
        start: usize,
    },
    Binary(String),
    Assign(String),
    /// `? middle :`, or Python's `if middle else`.
    Choice {
        middle: RoughNode,
    },
}

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Assignment,
    Or,
    And,
    PythonNot,
    PythonComparison,
    BitOr,
    BitXor,
    BitAnd,
    Equality,
    Order,
    Shift,
    Sum,
    Product,
    Prefix,
    Power,
}

impl Operator {
    fn binding(&self, language: Language) -> Binding {
        match self {
            Self::Prefix { construct: Construct::Unary { operator }, .. } if operator == "not" => Binding::PythonNot,
            Self::Prefix { .. } => Binding::Prefix,
            Self::Assign(_) | Self::Choice { .. } => Binding::Assignment,
            Self::Binary(operator) => match operator.as_str() {
                "or" | "||" | "??" => Binding::Or,
                "and" | "&&" => Binding::And,
                "|" => Binding::BitOr,
                "^" => Binding::BitXor,
                "&" => Binding::BitAnd,
                "<<" | ">>" | ">>>" => Binding::Shift,
                "+" | "-" => Binding::Sum,
                "*" | "/" | "//" | "%" | "@" => Binding::Product,
                "**" => Binding::Power,
                _ if language == Language::Python => Binding::PythonComparison,
                "==" | "!=" | "===" | "!==" => Binding::Equality,
                _ => Binding::Order,
            },
        }
    }
}

/// The one expression that `terms` make, by the shunting-yard method. `None` if they make none.
pub(super) fn group(terms: Vec<Term>, language: Language) -> Option<RoughNode> {
    let mut yard = Yard { language, operands: Vec::new(), operators: Vec::new() };
    for term in terms {
        match term {
            Term::Operand(operand) => yard.operands.push(operand),
            Term::Operator(prefix @ Operator::Prefix { .. }) => yard.operators.push(prefix),
            Term::Operator(infix) => {
                let binding = infix.binding(language);
                let groups_leftwards = !matches!(binding, Binding::Assignment | Binding::Power);
                while yard.waiting().is_some_and(|before| before > binding || (before == binding && groups_leftwards)) {
                    yard.apply()?;
                }
                yard.operators.push(infix);
            }
        }
    }
    while yard.waiting().is_some() {
        yard.apply()?;
    }
    let [whole] = <[Operand; 1]>::try_from(yard.operands).ok()?;
    Some(whole.draft)
}

struct Yard {
    language: Language,
    operands: Vec<Operand>,
    operators: Vec<Operator>,
}

impl Yard {
    /// The binding of the last operator that has not been applied.
    fn waiting(&self) -> Option<Binding> {
        self.operators.last().map(|operator| operator.binding(self.language))
    }

    /// Applies the last operator to the last operands.
    fn apply(&mut self) -> Option<()> {
        let is_python_comparison = self.waiting()? == Binding::PythonComparison;
        let operator = self.operators.pop()?;
        let right = self.operands.pop()?;
        let draft = if let Operator::Prefix { construct, start } = operator {
            RoughNode::new(construct, &(start..right.extent.end)).with(Slot::Value, right.draft)
        } else {
            let left = self.operands.pop()?;
            let span = left.extent.start..right.extent.end;
            match operator {
                Operator::Binary(operator) if is_python_comparison && is_open_comparison(&left) => {
                    extend_chain(left.draft, operator, right.draft, span)
                }
                infix => self.join(left.draft, infix, right.draft, &span)?,
            }
        };
        self.operands.push(Operand { extent: draft.span.clone(), draft });
        Some(())
    }

    fn join(&self, left: RoughNode, infix: Operator, right: RoughNode, span: &Range<usize>) -> Option<RoughNode> {
        match infix {
            Operator::Prefix { .. } => None,
            Operator::Binary(operator) => {
                Some(RoughNode::new(Construct::Binary { operator }, span).with_all(Slot::Item, [left, right]))
            }
            Operator::Assign(operator) => Some(
                RoughNode::new(Construct::Assign { operator }, span).with(Slot::Target, left).with(Slot::Value, right),
            ),
            Operator::Choice { middle } => {
                let (condition, then) = if self.language == Language::Python { (middle, left) } else { (left, middle) };
                let choice = RoughNode::new(Construct::Conditional, span).with(Slot::Condition, condition);
                Some(choice.with(Slot::Then, then).with(Slot::Otherwise, right))
            }
        }
    }
}

/// Whether a Python operand is a comparison with no parentheses round it, which a further one continues.
fn is_open_comparison(operand: &Operand) -> bool {
    let is_comparison = match &operand.draft.construct {
        Construct::Chain { .. } => true,
        Construct::Binary { operator } => {
            Operator::Binary(operator.clone()).binding(Language::Python) == Binding::PythonComparison
        }
        _ => false,
    };
    is_comparison && operand.extent == operand.draft.span
}

fn extend_chain(mut chain: RoughNode, operator: String, operand: RoughNode, span: Range<usize>) -> RoughNode {
    match &mut chain.construct {
        Construct::Chain { operators } => operators.push(operator),
        Construct::Binary { operator: first } => {
            chain.construct = Construct::Chain { operators: vec![first.clone(), operator] };
        }
        _ => {}
    }
    chain.span = span;
    chain.with(Slot::Item, operand)
}
