//! What a node is, in terms that all five languages share.

use super::draft::{Construct, Slot};
use super::tree::Node;

/// A node with its parts by name. Parentheses have no node of their own.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "a field's name says what it is, or its variant's comment does")]
pub enum Shape<'a> {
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
    pub fn shape(self) -> Shape<'a> {
        self.complete_shape().unwrap_or(Shape::Other)
    }

    /// `None` if a part that the shape needs is missing.
    fn complete_shape(self) -> Option<Shape<'a>> {
        let one = |slot| self.children().find(|child| child.slot() == slot);
        let all = |slot| self.children().filter(|child| child.slot() == slot).collect::<Vec<_>>();
        Some(match self.construct() {
            Construct::Block => Shape::Block,
            Construct::Statement => Shape::Statement { expression: one(Slot::Value)? },
            Construct::Package => Shape::Package,
            Construct::Class { name, is_public } => Shape::Class { name, is_public: *is_public },
            Construct::Function { name } => {
                Shape::Function { name: name.as_deref(), parameters: all(Slot::Item), body: one(Slot::Body)? }
            }
            Construct::Declaration => Shape::Declaration,
            Construct::Variable { type_name } => Shape::Variable {
                target: one(Slot::Target)?,
                type_name: type_name.as_deref(),
                sizes: all(Slot::Size),
                value: one(Slot::Value),
            },
            Construct::If => {
                Shape::If { condition: one(Slot::Condition)?, then: one(Slot::Then)?, otherwise: one(Slot::Otherwise) }
            }
            Construct::Loop => Shape::Loop {
                setup: all(Slot::Setup),
                condition: one(Slot::Condition),
                steps: all(Slot::Step),
                body: one(Slot::Body)?,
            },
            Construct::ForEach => Shape::ForEach {
                target: one(Slot::Target)?.declared_target(),
                iterable: one(Slot::Value)?,
                body: one(Slot::Body)?,
            },
            Construct::Switch => Shape::Switch { subject: one(Slot::Value)?, body: one(Slot::Body)? },
            Construct::Case => Shape::Case { values: all(Slot::Item) },
            Construct::Return => Shape::Return { value: one(Slot::Value) },
            Construct::Break => Shape::Break,
            Construct::Continue => Shape::Continue,
            Construct::Assign { operator } => {
                Shape::Assign { target: one(Slot::Target)?, operator, value: one(Slot::Value)? }
            }
            Construct::Increment { operator, is_prefix } => {
                Shape::Increment { target: one(Slot::Target)?, operator, is_prefix: *is_prefix }
            }
            Construct::Name(name) => Shape::Name(name),
            Construct::Integer(value) => Shape::Integer(*value),
            Construct::Real(value) => Shape::Real(*value),
            Construct::Boolean(value) => Shape::Boolean(*value),
            Construct::Character(value) => Shape::Character(*value),
            Construct::Text(text) => Shape::Text(text),
            Construct::Index => Shape::Index { base: one(Slot::Base)?, index: one(Slot::Value)? },
            Construct::Slice => Shape::Slice {
                base: one(Slot::Base)?,
                start: one(Slot::Start),
                end: one(Slot::End),
                step: one(Slot::Step),
            },
            Construct::Member { name } => Shape::Member { base: one(Slot::Base)?, name },
            Construct::Call => Shape::Call { callee: one(Slot::Base)?, arguments: all(Slot::Item) },
            Construct::Keyword { name } => Shape::Keyword { name, value: one(Slot::Value)? },
            Construct::New { type_name } => {
                Shape::New { type_name, sizes: all(Slot::Size), arguments: all(Slot::Item) }
            }
            Construct::Binary { operator } => {
                let [left, right] = all(Slot::Item)[..] else { return None };
                Shape::Binary { left, operator, right }
            }
            Construct::Chain { operators } => {
                Shape::Chain { operands: all(Slot::Item), operators: operators.iter().map(String::as_str).collect() }
            }
            Construct::Unary { operator } => Shape::Unary { operator, operand: one(Slot::Value)? },
            Construct::Conditional => Shape::Conditional {
                condition: one(Slot::Condition)?,
                then: one(Slot::Then)?,
                otherwise: one(Slot::Otherwise)?,
            },
            Construct::Cast { type_name } => Shape::Cast { type_name, operand: one(Slot::Value)? },
            Construct::List => Shape::List(all(Slot::Item)),
            Construct::Comprehension => Shape::Comprehension { element: one(Slot::Value)? },
            Construct::Generator => Shape::Generator { target: one(Slot::Target)?, iterable: one(Slot::Value)? },
            Construct::Other => Shape::Other,
        })
    }

    /// The target of a `Variable`. Any other node is its own target.
    fn declared_target(self) -> Self {
        match self.shape() {
            Shape::Variable { target, .. } => target,
            _ => self,
        }
    }
}
