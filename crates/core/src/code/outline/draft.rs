//! The outline while it is built: each node is a construct, and each child fills a slot of its parent.

use std::ops::Range;

/// No node has more levels below it than this, so callers may recurse over an outline.
const TALLEST: usize = 200;

/// What a node is, with whatever is not in its children. [`NodeShape`](super::NodeShape) explains each.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Construct {
    Block,
    Statement,
    Package,
    Class { name: String, is_public: bool },
    Function { name: Option<String> },
    Declaration,
    Variable { type_name: Option<String> },
    If,
    Loop,
    ForEach,
    Switch,
    Case,
    Return,
    Break,
    Continue,
    Assign { operator: String },
    Increment { operator: String, is_prefix: bool },
    Name(String),
    Integer(i64),
    Real(f64),
    Boolean(bool),
    Character(char),
    Text(String),
    Index,
    Slice,
    Member { name: String },
    Call,
    Keyword { name: String },
    New { type_name: String },
    Binary { operator: String },
    Chain { operators: Vec<String> },
    Unary { operator: String },
    Conditional,
    Cast { type_name: String },
    List,
    Comprehension,
    Generator,
    Other,
}

/// Which field of its parent's [`NodeShape`](super::NodeShape) a node fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// One of a list, or a child that has no field.
    Item,
    Target,
    Value,
    Base,
    Size,
    Condition,
    Then,
    Otherwise,
    Setup,
    Step,
    Body,
    Start,
    End,
}

pub(super) struct RoughNode {
    pub construct: Construct,
    pub span: Range<usize>,
    pub children: Vec<(Slot, RoughNode)>,
    height: usize,
}

impl RoughNode {
    pub fn new(construct: Construct, span: &Range<usize>) -> Self {
        Self { construct, span: span.clone(), children: Vec::new(), height: 0 }
    }

    /// Adds `child`. One that is too tall is kept only as a span.
    pub fn with(mut self, slot: Slot, mut child: Self) -> Self {
        if child.height == TALLEST {
            child = Self::new(Construct::Other, &child.span);
        }
        self.height = self.height.max(child.height + 1);
        self.children.push((slot, child));
        self
    }

    /// Adds each of a list, or an `Option`.
    pub fn with_all(self, slot: Slot, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, |parent, child| parent.with(slot, child))
    }
}
