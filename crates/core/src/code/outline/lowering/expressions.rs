//! Indexes, members, calls, lists and strings.

use super::context::Lowering;
use super::literals;
use crate::code::outline::draft::{Construct, RoughNode, Slot};
use crate::code::outline::syntax::{Syntax, span_of};

const ARGUMENTS: [&str; 2] = ["ArgumentList", "ArgList"];

/// The children of `node` without the brackets round them.
pub(super) fn inside_brackets<'s, 'a>(node: &'s Syntax<'a>) -> &'s [Syntax<'a>] {
    match &node.children[..] {
        [opening, inside @ .., _] if opening.is_any(&["(", "[", "{"]) => inside,
        all => all,
    }
}

/// The runs of `siblings` between commas.
pub(super) fn between_commas<'s, 'a>(siblings: &'s [Syntax<'a>]) -> impl Iterator<Item = &'s [Syntax<'a>]> {
    siblings.split(|node| node.is(",")).filter(|run| !run.is_empty())
}

impl Lowering {
    pub(super) fn parenthesised(self, node: &Syntax) -> Option<RoughNode> {
        let [inner] = node.parts()[..] else { return None };
        Some(self.lower(inner))
    }

    pub(super) fn index(self, node: &Syntax) -> Option<RoughNode> {
        let [base, index] = node.parts()[..] else { return None };
        let draft = RoughNode::new(Construct::Index, &node.span);
        Some(draft.with(Slot::Base, self.lower(base)).with(Slot::Value, self.lower(index)))
    }

    /// The grammars of Python and JavaScript call an index a member too.
    pub(super) fn member(self, node: &Syntax) -> Option<RoughNode> {
        let [base, last] = node.parts()[..] else { return None };
        if node.child(&["["]).is_some() {
            return self.index(node);
        }
        let draft = match last.parts()[..] {
            [slice] if slice.is("Slice") => self.slice(node, slice),
            _ if last.is("Subscript") => {
                RoughNode::new(Construct::Index, &node.span).with_all(Slot::Value, self.tuple(inside_brackets(last)))
            }
            // This may be a comparison that was read as a template.
            _ if last.is("TemplateMethod") => return None,
            _ => RoughNode::new(Construct::Member { name: last.text.to_owned() }, &node.span),
        };
        Some(draft.with(Slot::Base, self.lower(base)))
    }

    fn slice(self, node: &Syntax, slice: &Syntax) -> RoughNode {
        let bounds = slice.children.split(|child| child.is(":")).zip([Slot::Start, Slot::End, Slot::Step]);
        bounds.fold(RoughNode::new(Construct::Slice, &node.span), |draft, (bound, slot)| {
            draft.with_all(slot, self.item(bound))
        })
    }

    pub(super) fn call(self, node: &Syntax) -> Option<RoughNode> {
        let [callee, arguments] = node.parts()[..] else { return None };
        let draft = match (cast_type(callee), &arguments.parts()[..]) {
            (Some(type_name), &[operand]) => {
                let cast = RoughNode::new(Construct::Cast { type_name: type_name.to_owned() }, &node.span);
                cast.with(Slot::Value, self.lower(operand))
            }
            _ => RoughNode::new(Construct::Call, &node.span)
                .with(Slot::Base, self.lower(callee))
                .with_all(Slot::Item, self.arguments(arguments)),
        };
        Some(draft)
    }

    pub(super) fn java_call(self, node: &Syntax) -> Option<RoughNode> {
        let (callee, arguments) = match node.parts()[..] {
            [name, arguments] => (self.lower(name), arguments),
            [base, .., name, arguments] => {
                let span = node.span.start..name.span.end;
                let member = RoughNode::new(Construct::Member { name: name.text.to_owned() }, &span);
                (member.with(Slot::Base, self.lower(base)), arguments)
            }
            _ => return None,
        };
        let call = RoughNode::new(Construct::Call, &node.span).with(Slot::Base, callee);
        Some(call.with_all(Slot::Item, self.arguments(arguments)))
    }

    pub(super) fn arguments(self, list: &Syntax) -> Vec<RoughNode> {
        match self.comprehension(list) {
            Some(generator) => vec![generator],
            None => self.items(inside_brackets(list)),
        }
    }

    pub(super) fn creation(self, node: &Syntax) -> Option<RoughNode> {
        let parts = node.parts();
        let (type_name, rest) = parts.split_first()?;
        let mut draft = RoughNode::new(Construct::New { type_name: type_name.text.to_owned() }, &node.span);
        for part in rest {
            draft = if part.is_any(&["Dimension", "NewDeclarator"]) {
                draft.with_all(Slot::Size, self.lower_all(part.parts()))
            } else if part.is_any(&ARGUMENTS) {
                draft.with_all(Slot::Item, self.arguments(part))
            } else {
                draft.with(Slot::Item, self.lower(part))
            };
        }
        Some(draft)
    }

    pub(super) fn list(self, node: &Syntax) -> RoughNode {
        RoughNode::new(Construct::List, &node.span).with_all(Slot::Item, self.items(inside_brackets(node)))
    }

    /// One expression, or a list if there is a comma, as in Python's `return a, b`. `None` if there is nothing.
    pub(super) fn tuple(self, siblings: &[Syntax]) -> Option<RoughNode> {
        if siblings.iter().any(|node| node.is(",")) {
            Some(RoughNode::new(Construct::List, &span_of(siblings)?).with_all(Slot::Item, self.items(siblings)))
        } else {
            self.item(siblings)
        }
    }

    fn items(self, siblings: &[Syntax]) -> Vec<RoughNode> {
        between_commas(siblings).filter_map(|run| self.item(run)).collect()
    }

    /// What stands between two commas. `None` if nothing does.
    fn item(self, run: &[Syntax]) -> Option<RoughNode> {
        let span = span_of(run)?;
        Some(match run {
            [only] => self.lower(only),
            [spread, operand] if matches!(spread.text, "*" | "**" | "...") => {
                let construct = Construct::Unary { operator: spread.text.to_owned() };
                RoughNode::new(construct, &span).with(Slot::Value, self.lower(operand))
            }
            [name, equals, value] if equals.is("AssignOp") => {
                let construct = Construct::Keyword { name: name.text.to_owned() };
                RoughNode::new(construct, &span).with(Slot::Value, self.lower(value))
            }
            _ => {
                let parts = run.iter().filter(|node| node.is_part()).collect();
                RoughNode::new(Construct::Other, &span).with_all(Slot::Item, self.lower_all(parts))
            }
        })
    }

    pub(super) fn comprehension(self, node: &Syntax) -> Option<RoughNode> {
        node.child(&["for"])?;
        let mut clauses = inside_brackets(node).split(|child| child.is_any(&["for", "if"]));
        let element = clauses.next().and_then(|run| self.item(run));
        let clauses = clauses.filter_map(|clause| match clause.iter().position(|child| child.is("in")) {
            Some(index) => Some(
                RoughNode::new(Construct::Generator, &span_of(clause)?)
                    .with_all(Slot::Target, self.tuple(&clause[..index]))
                    .with_all(Slot::Value, self.tuple(&clause[index + 1..])),
            ),
            None => self.item(clause),
        });
        Some(
            RoughNode::new(Construct::Comprehension, &node.span)
                .with_all(Slot::Value, element)
                .with_all(Slot::Item, clauses),
        )
    }

    pub(super) fn string(self, node: &Syntax) -> Option<RoughNode> {
        let text = Construct::Text(literals::between_quotes(node.text)?.to_owned());
        let holes = node.children.iter().filter(|child| child.is_any(&["FormatReplacement", "Interpolation"]));
        let expressions = holes.filter_map(|hole| hole.parts().first().copied()).collect();
        Some(RoughNode::new(text, &node.span).with_all(Slot::Item, self.lower_all(expressions)))
    }
}

/// The type, if calling `callee` is a cast of C++: `double(x)` or `static_cast<double>(x)`.
fn cast_type<'a>(callee: &Syntax<'a>) -> Option<&'a str> {
    if callee.is("PrimitiveType") {
        return Some(callee.text);
    }
    let [name, arguments] = callee.parts()[..] else { return None };
    let [type_name] = arguments.parts()[..] else { return None };
    (name.text == "static_cast").then_some(type_name.text)
}
