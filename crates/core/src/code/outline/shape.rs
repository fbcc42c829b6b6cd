//! What a node is, in terms that all five languages share.

use super::draft::{Construct, Slot};
use super::tree::Node;

/// A node with its parts by name. Parentheses have no node of their own.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "a field's name says what it is, or its variant's comment does")]
pub enum NodeShape<'a> {
    /// Statements, which are its children. The whole program and the body of a class are blocks too.
    Block,
    /// An expression or an assignment that stands as a statement.
    Statement { expression: Node<'a> },
    /// Java's `package` line.
    Package,
    /// A class or a structure. Its child is the block of its members.
    Class { name: &'a str, is_public: bool },
    /// A function, a method or a lambda. Each parameter is a `Variable`. A lambda has the name of its variable.
    Function { name: Option<&'a str>, parameters: Vec<Node<'a>>, body: Node<'a> },
    /// A statement that declares variables, which are its children.
    Declaration,
    /// A variable where it is declared, also by `#define`. `int a[3]` has the type `int[]` and the size `3`.
    Variable { target: Node<'a>, type_name: Option<&'a str>, sizes: Vec<Node<'a>>, value: Option<Node<'a>> },
    /// An `if` statement. `elif` is another in `otherwise`.
    If { condition: Node<'a>, then: Node<'a>, otherwise: Option<Node<'a>> },
    /// A `while`, a `do` or a `for` of three parts.
    Loop { setup: Vec<Node<'a>>, condition: Option<Node<'a>>, steps: Vec<Node<'a>>, body: Node<'a> },
    /// A loop over the items of something.
    ForEach { target: Node<'a>, iterable: Node<'a>, body: Node<'a> },
    /// A `switch`. Its body is a block of `Case` labels and statements.
    Switch { subject: Node<'a>, body: Node<'a> },
    /// A label in a `switch`. `default` has no values.
    Case { values: Vec<Node<'a>> },
    /// A `return`.
    Return { value: Option<Node<'a>> },
    /// A `break`, with or without a label.
    Break,
    /// A `continue`, with or without a label.
    Continue,
    /// `=`, `+=` and the like. `a = b = 0` has another as its value.
    Assign { target: Node<'a>, operator: &'a str, value: Node<'a> },
    /// `++` or `--`.
    Increment { target: Node<'a>, operator: &'a str, is_prefix: bool },
    /// A name, without any namespace. `this` is one.
    Name(&'a str),
    /// A whole number.
    Integer(i64),
    /// A number with a point or an exponent.
    Real(f64),
    /// `true` or `false`.
    Boolean(bool),
    /// A character of C, C++ or Java.
    Character(char),
    /// What stands between a string's quotes, as written. Expressions inside it are its children.
    Text(&'a str),
    /// `base[index]`.
    Index { base: Node<'a>, index: Node<'a> },
    /// Python's `base[start:end:step]`.
    Slice { base: Node<'a>, start: Option<Node<'a>>, end: Option<Node<'a>>, step: Option<Node<'a>> },
    /// `base.name` or `base->name`.
    Member { base: Node<'a>, name: &'a str },
    /// A call. The callee of a method is a `Member`.
    Call { callee: Node<'a>, arguments: Vec<Node<'a>> },
    /// Python's `name=value` among arguments.
    Keyword { name: &'a str, value: Node<'a> },
    /// `new`, or the arguments of a variable's constructor in C++.
    New { type_name: &'a str, sizes: Vec<Node<'a>>, arguments: Vec<Node<'a>> },
    /// Two operands with the operator as written, such as `and`, `&&` or `not in`.
    Binary { left: Node<'a>, operator: &'a str, right: Node<'a> },
    /// Python's `0 <= x < n`.
    Chain { operands: Vec<Node<'a>>, operators: Vec<&'a str> },
    /// An operator before its operand, also `*` and `...` that spread a list.
    Unary { operator: &'a str, operand: Node<'a> },
    /// `condition ? then : otherwise`, or Python's `then if condition else otherwise`.
    Conditional { condition: Node<'a>, then: Node<'a>, otherwise: Node<'a> },
    /// A cast in any of its spellings.
    Cast { type_name: &'a str, operand: Node<'a> },
    /// A list, a tuple, an initialiser in braces or a pattern of names.
    List(Vec<Node<'a>>),
    /// A comprehension. Its further children are its generators and conditions.
    Comprehension { element: Node<'a> },
    /// `for target in iterable` in a comprehension.
    Generator { target: Node<'a>, iterable: Node<'a> },
    /// Anything else, and anything that did not parse. What is understood inside it is in its children.
    Other,
}

impl<'a> Node<'a> {
    /// What it is.
    pub fn shape(self) -> NodeShape<'a> {
        self.complete_shape().unwrap_or(NodeShape::Other)
    }

    /// `None` if a part that the shape needs is missing.
    fn complete_shape(self) -> Option<NodeShape<'a>> {
        let one = |slot| self.children().find(|child| child.slot() == slot);
        let all = |slot| self.children().filter(|child| child.slot() == slot).collect::<Vec<_>>();
        Some(match self.construct() {
            Construct::Block => NodeShape::Block,
            Construct::Statement => NodeShape::Statement { expression: one(Slot::Value)? },
            Construct::Package => NodeShape::Package,
            Construct::Class { name, is_public } => NodeShape::Class { name, is_public: *is_public },
            Construct::Function { name } => {
                NodeShape::Function { name: name.as_deref(), parameters: all(Slot::Item), body: one(Slot::Body)? }
            }
            Construct::Declaration => NodeShape::Declaration,
            Construct::Variable { type_name } => NodeShape::Variable {
                target: one(Slot::Target)?,
                type_name: type_name.as_deref(),
                sizes: all(Slot::Size),
                value: one(Slot::Value),
            },
            Construct::If => NodeShape::If {
                condition: one(Slot::Condition)?,
                then: one(Slot::Then)?,
                otherwise: one(Slot::Otherwise),
            },
            Construct::Loop => NodeShape::Loop {
                setup: all(Slot::Setup),
                condition: one(Slot::Condition),
                steps: all(Slot::Step),
                body: one(Slot::Body)?,
            },
            Construct::ForEach => NodeShape::ForEach {
                target: one(Slot::Target)?.declared_target(),
                iterable: one(Slot::Value)?,
                body: one(Slot::Body)?,
            },
            Construct::Switch => NodeShape::Switch { subject: one(Slot::Value)?, body: one(Slot::Body)? },
            Construct::Case => NodeShape::Case { values: all(Slot::Item) },
            Construct::Return => NodeShape::Return { value: one(Slot::Value) },
            Construct::Break => NodeShape::Break,
            Construct::Continue => NodeShape::Continue,
            Construct::Assign { operator } => {
                NodeShape::Assign { target: one(Slot::Target)?, operator, value: one(Slot::Value)? }
            }
            Construct::Increment { operator, is_prefix } => {
                NodeShape::Increment { target: one(Slot::Target)?, operator, is_prefix: *is_prefix }
            }
            Construct::Name(name) => NodeShape::Name(name),
            Construct::Integer(value) => NodeShape::Integer(*value),
            Construct::Real(value) => NodeShape::Real(*value),
            Construct::Boolean(value) => NodeShape::Boolean(*value),
            Construct::Character(value) => NodeShape::Character(*value),
            Construct::Text(text) => NodeShape::Text(text),
            Construct::Index => NodeShape::Index { base: one(Slot::Base)?, index: one(Slot::Value)? },
            Construct::Slice => NodeShape::Slice {
                base: one(Slot::Base)?,
                start: one(Slot::Start),
                end: one(Slot::End),
                step: one(Slot::Step),
            },
            Construct::Member { name } => NodeShape::Member { base: one(Slot::Base)?, name },
            Construct::Call => NodeShape::Call { callee: one(Slot::Base)?, arguments: all(Slot::Item) },
            Construct::Keyword { name } => NodeShape::Keyword { name, value: one(Slot::Value)? },
            Construct::New { type_name } => {
                NodeShape::New { type_name, sizes: all(Slot::Size), arguments: all(Slot::Item) }
            }
            Construct::Binary { operator } => {
                let [left, right] = all(Slot::Item)[..] else { return None };
                NodeShape::Binary { left, operator, right }
            }
            Construct::Chain { operators } => NodeShape::Chain {
                operands: all(Slot::Item),
                operators: operators.iter().map(String::as_str).collect(),
            },
            Construct::Unary { operator } => NodeShape::Unary { operator, operand: one(Slot::Value)? },
            Construct::Conditional => NodeShape::Conditional {
                condition: one(Slot::Condition)?,
                then: one(Slot::Then)?,
                otherwise: one(Slot::Otherwise)?,
            },
            Construct::Cast { type_name } => NodeShape::Cast { type_name, operand: one(Slot::Value)? },
            Construct::List => NodeShape::List(all(Slot::Item)),
            Construct::Comprehension => NodeShape::Comprehension { element: one(Slot::Value)? },
            Construct::Generator => NodeShape::Generator { target: one(Slot::Target)?, iterable: one(Slot::Value)? },
            Construct::Other => NodeShape::Other,
        })
    }

    /// The target of a `Variable`. Any other node is its own target.
    fn declared_target(self) -> Self {
        match self.shape() {
            NodeShape::Variable { target, .. } => target,
            _ => self,
        }
    }
}
