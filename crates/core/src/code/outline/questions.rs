//! What callers often ask about a node.

use super::draft::{Construct, Slot};
use super::shape::NodeShape;
use super::tree::Node;

impl<'a> Node<'a> {
    /// Whether it is one of a block, or the body of an `if` or a loop without braces. A block itself is not.
    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_in_statement_place = match parent.construct() {
            Construct::Block => true,
            Construct::If => self.slot() != Slot::Condition,
            Construct::Loop | Construct::ForEach => self.slot() == Slot::Body,
            _ => false,
        };
        is_in_statement_place && *self.construct() != Construct::Block
    }

    /// Whether it is a `Loop` or a `ForEach`.
    pub fn is_loop(self) -> bool {
        matches!(self.construct(), Construct::Loop | Construct::ForEach)
    }

    /// Whether it is a `Function`.
    pub fn is_function(self) -> bool {
        matches!(self.construct(), Construct::Function { .. })
    }

    /// The innermost statement that it is, or is in.
    pub fn statement(self) -> Option<Self> {
        [self].into_iter().chain(self.ancestors()).find(|node| node.is_statement())
    }

    /// The innermost function that it is in.
    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|node| node.is_function())
    }

    /// The variable that it is, or is a piece of: `a` for `a[i][j].x`, and for `this.a`.
    pub fn variable_name(self) -> Option<&'a str> {
        match self.shape() {
            NodeShape::Name(name) => Some(name),
            NodeShape::Member { base, name } if matches!(base.shape(), NodeShape::Name("this" | "self")) => Some(name),
            NodeShape::Index { base, .. } | NodeShape::Slice { base, .. } | NodeShape::Member { base, .. } => {
                base.variable_name()
            }
            NodeShape::Unary { operator: "*" | "&", operand } => operand.variable_name(),
            NodeShape::Variable { target, .. } => target.variable_name(),
            _ => None,
        }
    }

    /// The function or the method that a call calls: `push` for `stack.push(1)`.
    pub fn called_name(self) -> Option<&'a str> {
        let NodeShape::Call { callee, .. } = self.shape() else { return None };
        match callee.shape() {
            NodeShape::Name(name) | NodeShape::Member { name, .. } => Some(name),
            _ => None,
        }
    }

    /// What it writes to and the value written, if it is an `Assign`, an `Increment` or a `Variable` with a value.
    pub fn assignment(self) -> Option<(Self, Option<Self>)> {
        match self.shape() {
            NodeShape::Assign { target, value, .. } => Some((target, Some(value))),
            NodeShape::Variable { target, value: Some(value), .. } => Some((target, Some(value))),
            NodeShape::Increment { target, .. } => Some((target, None)),
            _ => None,
        }
    }

    /// The `Variable` that a `Name` stands for. Python declares nothing but parameters.
    pub fn declaration(self) -> Option<Self> {
        let NodeShape::Name(name) = self.shape() else { return None };
        // A function may use what is declared below it, as a method uses a field.
        let mut may_look_ahead = false;
        for scope in self.ancestors() {
            let is_visible = |variable: &Self| may_look_ahead || variable.span().start <= self.span().start;
            let found = scope.own_variables().filter(is_visible).find(|variable| variable.declares(name));
            if found.is_some() {
                return found;
            }
            may_look_ahead |= scope.is_function();
        }
        None
    }

    /// The variables among its children, or among those of a `Declaration` that is its child.
    fn own_variables(self) -> impl Iterator<Item = Self> {
        let declarations = self.children().filter(|child| *child.construct() == Construct::Declaration);
        let candidates = self.children().chain(declarations.flat_map(Self::children));
        candidates.filter(|node| matches!(node.construct(), Construct::Variable { .. }))
    }

    fn declares(self, name: &str) -> bool {
        let NodeShape::Variable { target, .. } = self.shape() else { return false };
        target.descendants().any(|node| node.shape() == NodeShape::Name(name))
    }
}
