//! Evaluates the program's expressions on the values that were recorded.

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

use super::statements::{anchor, bare, indexing, operands};
use crate::code::{Language, Node, NodeShape, Outline};
use crate::examine::reason::ShownValue;
use crate::replay::{Changes, LEAST_BREADTH, Recording, VariableId, entry, latest};

const MOST_READINGS: usize = 3;
const LONGEST_READING: usize = 32;

/// What an expression comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Datum<'a> {
    Number(f64),
    Truth(bool),
    /// A list, an object, a text or nothing.
    Other(&'a Value),
}

impl<'a> Datum<'a> {
    pub(super) fn of(value: &'a Value) -> Self {
        match (value, value.as_f64()) {
            (_, Some(number)) => Self::Number(number),
            (Value::Bool(truth), _) => Self::Truth(*truth),
            _ => Self::Other(value),
        }
    }

    pub(super) fn number(self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Truth(truth) => Some(f64::from(u8::from(truth))),
            Self::Other(_) => None,
        }
    }

    pub(super) fn integer(self) -> Option<i64> {
        self.number().filter(|number| number.fract() == 0.0).map(|number| number as i64)
    }

    /// As a learner would read it, unless it is a list or an object.
    pub(super) fn shown(self) -> Option<String> {
        match self {
            Self::Other(Value::Array(_) | Value::Object(_)) => None,
            _ => Some(self.to_string()),
        }
    }
}

impl fmt::Display for Datum<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) if number.fract() == 0.0 => write!(formatter, "{number}"),
            Self::Number(number) => write!(formatter, "{number:.2}"),
            Self::Truth(truth) => write!(formatter, "{truth}"),
            Self::Other(value) => write!(formatter, "{value}"),
        }
    }
}

/// The variables of a recording, by name.
pub(super) struct Values<'a> {
    recording: &'a Recording,
    language: Language,
    by_name: BTreeMap<&'a str, Vec<(&'a VariableId, &'a Changes)>>,
}

impl<'a> Values<'a> {
    pub(super) fn new(outline: &Outline, recording: &'a Recording) -> Self {
        let mut by_name: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (variable, changes) in &recording.variables {
            by_name.entry(variable.name.as_str()).or_default().push((variable, changes));
        }
        Self { recording, language: outline.language(), by_name }
    }

    /// The variable that a name means in a step, as it was once `until` had run.
    fn find(&self, name: &str, step: usize, until: usize) -> Option<(&'a Changes, &'a Value)> {
        let depth = self.recording.depth(step)?;
        let visible = self.by_name.get(name)?.iter().filter(|(variable, _)| variable.depth <= depth);
        let held =
            visible.filter_map(|&(variable, changes)| Some((variable, changes, latest(changes, until)?.1.as_ref()?)));
        // A nested function also sees the variables of the one around it.
        let nearest =
            held.max_by_key(|(variable, ..)| (variable.depth == depth, variable.depth == 0, variable.depth))?;
        Some((nearest.1, nearest.2))
    }

    /// The changes of the variable that a name means as a step begins.
    pub(super) fn changes(&self, name: &str, step: usize) -> Option<&'a Changes> {
        Some(self.find(name, step, step.checked_sub(1)?)?.0)
    }

    /// What a variable holds as a step begins.
    pub(super) fn before(&self, name: &str, step: usize) -> Option<Datum<'a>> {
        Some(Datum::of(self.find(name, step, step.checked_sub(1)?)?.1))
    }

    /// What a variable holds once a step has run.
    pub(super) fn after(&self, name: &str, step: usize) -> Option<Datum<'a>> {
        Some(Datum::of(self.find(name, step, step)?.1))
    }

    pub(super) fn integer(&self, node: Node, step: usize) -> Option<i64> {
        self.of(node, step)?.integer()
    }

    pub(super) fn number(&self, node: Node, step: usize) -> Option<f64> {
        self.of(node, step)?.number()
    }

    pub(super) fn truth(&self, node: Node, step: usize) -> Option<bool> {
        match self.of(node, step)? {
            Datum::Other(Value::Array(list)) if self.language == Language::Python => Some(!list.is_empty()),
            datum => datum.number().map(|number| number != 0.0),
        }
    }

    /// What an expression comes to as a step begins. `None` wherever that is not certain.
    pub(super) fn of(&self, node: Node, step: usize) -> Option<Datum<'a>> {
        if let Some((list, index)) = indexing(node) {
            return self.entry(self.of(list, step)?, self.integer(index, step)?);
        }
        match node.shape() {
            NodeShape::Name(name) => self.before(name, step).or_else(|| self.of(defined_constant(node)?, step)),
            NodeShape::Integer(number) => Some(Datum::Number(number as f64)),
            NodeShape::Real(number) => Some(Datum::Number(number)),
            NodeShape::Boolean(truth) => Some(Datum::Truth(truth)),
            NodeShape::Member { base, name } => match self.of(base, step)? {
                Datum::Other(Value::Array(list)) => match name {
                    "length" => length(list),
                    "first" => list.first().map(Datum::of),
                    "second" => list.get(1).map(Datum::of),
                    _ => None,
                },
                Datum::Other(object) => object.get(name).map(Datum::of),
                _ => None,
            },
            NodeShape::Unary { operator: "-", operand } => Some(Datum::Number(0.0 - self.number(operand, step)?)),
            NodeShape::Unary { operator: "!" | "not", operand } => Some(Datum::Truth(!self.truth(operand, step)?)),
            NodeShape::Binary { left, operator, right } => self.binary(left, operator, right, step),
            NodeShape::Chain { operands, operators } => {
                for (pair, operator) in operands.windows(2).zip(operators) {
                    if self.binary(pair[0], operator, pair[1], step)? == Datum::Truth(false) {
                        return Some(Datum::Truth(false));
                    }
                }
                Some(Datum::Truth(true))
            }
            NodeShape::Conditional { condition, then, otherwise } => {
                self.of(if self.truth(condition, step)? { then } else { otherwise }, step)
            }
            NodeShape::Call { callee, arguments } if matches!(node.called_name(), Some("len" | "size")) => {
                let list = arguments.first().copied().or(callee.children().next())?;
                let Datum::Other(Value::Array(list)) = self.of(list, step)? else { return None };
                length(list)
            }
            // A conversion may round, so only a whole number is sure to pass through it.
            _ if bare(node) != node => {
                self.of(bare(node), step).filter(|datum| datum.number().is_none() || datum.integer().is_some())
            }
            _ => None,
        }
    }

    pub(super) fn entry(&self, list: Datum<'a>, index: i64) -> Option<Datum<'a>> {
        let Datum::Other(list) = list else { return None };
        let from_end = if index < 0 && self.language == Language::Python { list.as_array()?.len() as i64 } else { 0 };
        entry(list, usize::try_from(index + from_end).ok()?).map(Datum::of)
    }

    fn binary(&self, left: Node, operator: &str, right: Node, step: usize) -> Option<Datum<'a>> {
        if let Some(deciding) = deciding_truth(operator) {
            let sides = [left, right].map(|side| self.truth(side, step));
            if sides.contains(&Some(deciding)) {
                return Some(Datum::Truth(deciding));
            }
            return (!sides.contains(&None)).then_some(Datum::Truth(!deciding));
        }
        if self.text_against_number(left, operator, right, step).is_some() {
            return Some(Datum::Truth(operator.starts_with('!')));
        }
        let one = self.number(left, step)?;
        let other = self.number(right, step)?;
        let truth = match operator {
            "==" | "===" => one == other,
            "!=" | "!==" => one != other,
            "<" => one < other,
            "<=" => one <= other,
            ">" => one > other,
            ">=" => one >= other,
            _ => {
                return Some(Datum::Number(match operator {
                    "+" => one + other,
                    "-" => one - other,
                    "*" => one * other,
                    "%" if other > 0.0 && self.language == Language::Python => one.rem_euclid(other),
                    "%" if other > 0.0 => one % other,
                    _ => return None,
                }));
            }
        };
        Some(Datum::Truth(truth))
    }

    /// The text in a test for equality between a text and a number, in a language that converts neither.
    pub(super) fn text_against_number(&self, left: Node, operator: &str, right: Node, step: usize) -> Option<&'a str> {
        let is_strict = match self.language {
            Language::Python => matches!(operator, "==" | "!="),
            Language::JavaScript => matches!(operator, "===" | "!=="),
            Language::Java | Language::C | Language::Cpp => false,
        };
        // A conversion is looked through, so its result cannot be told from what it converts.
        if !is_strict || bare(left) != left || !matches!(right.shape(), NodeShape::Integer(_)) {
            return None;
        }
        let (list, index) = indexing(left)?;
        match self.of(list, step)? {
            Datum::Other(Value::String(text)) => {
                let at = usize::try_from(self.integer(index, step)?).ok()?;
                text.get(at..=at)
            }
            _ => match self.of(left, step)? {
                Datum::Other(text) => text.as_str().filter(|text| text.parse::<i64>().is_ok()),
                _ => None,
            },
        }
    }

    /// The condition on a node's own line that keeps it from being evaluated in a step.
    pub(super) fn refusal<'n>(&self, node: Node<'n>, step: usize) -> Option<Node<'n>> {
        let line = anchor(node);
        let mut refusal = None;
        for outer in node.ancestors().take_while(|&outer| anchor(outer) == line || outer.line() == line) {
            let (condition, refusing) = match outer.shape() {
                NodeShape::Binary { left, operator, right } if right.contains(node) => match deciding_truth(operator) {
                    Some(deciding) => (left, deciding),
                    None => continue,
                },
                NodeShape::If { condition, then, .. } | NodeShape::Conditional { condition, then, .. }
                    if !condition.contains(node) =>
                {
                    (condition, !then.contains(node))
                }
                NodeShape::Loop { condition: Some(condition), body, .. }
                    if body.contains(node) && anchor(condition) == line =>
                {
                    (condition, false)
                }
                _ => continue,
            };
            if self.truth(condition, step) == Some(refusing) {
                refusal = Some(condition);
            }
        }
        refusal
    }

    /// The first few plain values that an expression reads in a step.
    pub(super) fn readings(&self, expression: Node, step: usize) -> Vec<ShownValue> {
        let mut readings: Vec<ShownValue> = Vec::new();
        for operand in operands(expression) {
            let code = operand.text();
            let is_new = readings.iter().all(|earlier| earlier.code != code);
            let is_readable = code.len() <= LONGEST_READING && !code.contains(['\n', '`']);
            if is_new
                && is_readable
                && let Some(value) = self.of(operand, step).and_then(Datum::shown)
            {
                readings.push(ShownValue { code: code.to_owned(), value });
            }
        }
        readings.truncate(MOST_READINGS);
        readings
    }
}

/// A longer list may have been cut when it was recorded.
fn length<'a>(list: &[Value]) -> Option<Datum<'a>> {
    (list.len() < LEAST_BREADTH).then_some(Datum::Number(list.len() as f64))
}

/// The value of one side of `and` or `or` that makes the other side irrelevant.
pub(super) fn deciding_truth(operator: &str) -> Option<bool> {
    match operator {
        "&&" | "and" => Some(false),
        "||" | "or" => Some(true),
        _ => None,
    }
}

/// The number that `#define` gives to a name.
fn defined_constant(name: Node) -> Option<Node> {
    match name.declaration()?.shape() {
        NodeShape::Variable { type_name: None, value: Some(value), .. }
            if matches!(value.shape(), NodeShape::Integer(_)) =>
        {
            Some(value)
        }
        _ => None,
    }
}
