//! Classes, functions and variables.

use std::ops::Range;

use super::context::Lowering;
use super::expressions::{between_commas, inside_brackets};
use super::literals;
use crate::code::outline::draft::{Construct, RoughNode, Slot};
use crate::code::outline::syntax::{Syntax, span_of};

const PARAMETERS: [&str; 4] = ["ParamList", "ParameterList", "FormalParameters", "InferredParameters"];
const OWN_NAMES: [&str; 4] = ["Definition", "VariableName", "VariableDefinition", "PropertyDefinition"];

fn is_type(node: &Syntax) -> bool {
    let endings = ["Type", "TypeName", "TypeIdentifier", "TypeSpecifier", "StructSpecifier", "ClassSpecifier"];
    node.is_any(&["auto", "var", "EnumSpecifier"]) || endings.iter().any(|ending| node.name.ends_with(ending))
}

/// Whether it is the name of a variable of C, C++ or Java, perhaps with brackets, stars or a value.
fn is_declarator(node: &Syntax) -> bool {
    node.name.ends_with("Declarator") || node.is_any(&["Identifier", "FieldIdentifier", "Definition"])
}

/// The declarator that has the name and the parameters of a C or C++ function, inside any stars before it.
fn function_declarator<'s, 'a>(node: &'s Syntax<'a>) -> Option<&'s Syntax<'a>> {
    node.child(&["FunctionDeclarator", "AbstractFunctionDeclarator"])
        .or_else(|| function_declarator(node.child(&["PointerDeclarator", "ReferenceDeclarator"])?))
}

/// A lambda has no name of its own, and is called by that of its variable.
fn named_after(mut value: RoughNode, variable: &str) -> RoughNode {
    if let Construct::Function { name: name @ None } = &mut value.construct {
        *name = Some(variable.to_owned());
    }
    value
}

/// A declarator taken apart.
struct Declared<'s, 'a> {
    target: &'s Syntax<'a>,
    /// What it adds to the type: `[]`, `*` and `&`.
    suffix: String,
    sizes: Vec<&'s Syntax<'a>>,
    value: Option<&'s Syntax<'a>>,
}

impl<'s, 'a> Declared<'s, 'a> {
    /// `None` for the prototype of a function.
    fn read(node: &'s Syntax<'a>) -> Option<Self> {
        let parts = node.parts();
        let mut declared;
        match (node.name.as_str(), &parts[..]) {
            ("FunctionDeclarator", _) => return None,
            ("InitDeclarator" | "VariableDeclarator", [inner, rest @ ..]) => {
                declared = Self::read(inner)?;
                declared.add(rest);
            }
            ("ArrayDeclarator", [inner, size @ ..]) => {
                declared = Self::read(inner)?;
                declared.suffix.push_str("[]");
                declared.sizes.extend(size);
            }
            ("PointerDeclarator" | "ReferenceDeclarator", [.., inner]) => {
                declared = Self::read(inner)?;
                declared.suffix.push(if node.is("PointerDeclarator") { '*' } else { '&' });
            }
            ("ParenthesizedDeclarator", [inner]) => declared = Self::read(inner)?,
            _ => declared = Self { target: node, suffix: String::new(), sizes: Vec::new(), value: None },
        }
        Some(declared)
    }

    /// Takes in what follows the name: Java's brackets, and a value.
    fn add(&mut self, following: &[&'s Syntax<'a>]) {
        for &part in following {
            if part.is("Dimension") {
                self.suffix.push_str("[]");
            } else {
                self.value = Some(part);
            }
        }
    }
}

impl Lowering {
    pub(super) fn class(self, node: &Syntax) -> Option<RoughNode> {
        let body =
            node.children.last().filter(|last| last.name.ends_with("Body") || last.is("FieldDeclarationList"))?;
        let name = node.child(&OWN_NAMES).or(node.child(&["TypeIdentifier"])).map_or("", |name| name.text);
        let is_public = node.child(&["Modifiers"]).is_some_and(|modifiers| modifiers.child(&["public"]).is_some());
        let class = RoughNode::new(Construct::Class { name: name.to_owned(), is_public }, &node.span);
        Some(class.with(Slot::Body, self.block(body)))
    }

    pub(super) fn function(self, node: &Syntax) -> Option<RoughNode> {
        let (body, head) = node.children.split_last().filter(|(body, _)| body.is_part())?;
        let is_lambda = node.is_any(&["LambdaExpression", "ArrowFunction"]);
        let own_name = head.iter().find(|child| child.is_any(&OWN_NAMES));
        let declarator = function_declarator(node);
        let name = match declarator {
            _ if is_lambda => None,
            Some(declarator) => declarator.children.first().and_then(literals::plain_name),
            None => own_name.map(|name| name.text),
        };
        let parameters = match declarator.unwrap_or(node).child(&PARAMETERS) {
            Some(list) => self.parameters(list),
            // Java's `x -> x + 1`.
            None => self.untyped_variables(own_name.map_or(&[], std::slice::from_ref)),
        };
        let function = RoughNode::new(Construct::Function { name: name.map(str::to_owned) }, &node.span);
        Some(function.with_all(Slot::Item, parameters).with(Slot::Body, self.lower(body)))
    }

    fn parameters(self, list: &Syntax) -> Vec<RoughNode> {
        if list.is_any(&["ParamList", "InferredParameters"]) {
            return self.untyped_variables(inside_brackets(list));
        }
        let variables_of = |parameter: &Syntax| self.typed_variables(&parameter.children.iter().collect::<Vec<_>>());
        list.parts().into_iter().flat_map(variables_of).collect()
    }

    pub(super) fn typed_declaration(self, node: &Syntax) -> RoughNode {
        let variables = self.typed_variables(&node.children.iter().collect::<Vec<_>>());
        let structure = node.child(&["StructSpecifier", "ClassSpecifier"]).and_then(|inner| self.class(inner));
        RoughNode::new(Construct::Declaration, &node.span)
            .with_all(Slot::Item, structure)
            .with_all(Slot::Item, variables)
    }

    /// The variables of `const int a[3] = {}, *b`, given its nodes.
    pub(super) fn typed_variables(self, nodes: &[&Syntax]) -> Vec<RoughNode> {
        let Some(type_index) = nodes.iter().position(|node| is_type(node)) else { return Vec::new() };
        let variable_of = |run: &[&Syntax]| {
            let parts: Vec<&Syntax> = run.iter().copied().filter(|node| node.is_part()).collect();
            let (declarator, following) = parts.split_first().filter(|(first, _)| is_declarator(first))?;
            let mut declared = Declared::read(declarator)?;
            declared.add(following);
            let span = declarator.span.start..parts.last()?.span.end;
            Some(self.typed_variable(nodes[type_index].text, declared, &span))
        };
        nodes[type_index + 1..].split(|node| node.is(",")).filter_map(variable_of).collect()
    }

    fn typed_variable(self, base_type: &str, declared: Declared, span: &Range<usize>) -> RoughNode {
        let Declared { target, suffix, sizes, value } = declared;
        let value = value.map(|value| {
            if value.is("ArgumentList") {
                let constructed = RoughNode::new(Construct::New { type_name: base_type.to_owned() }, &value.span);
                constructed.with_all(Slot::Item, self.arguments(value))
            } else {
                named_after(self.lower(value), target.text)
            }
        });
        RoughNode::new(Construct::Variable { type_name: Some(format!("{base_type}{suffix}")) }, span)
            .with(Slot::Target, self.lower(target))
            .with_all(Slot::Size, self.lower_all(sizes))
            .with_all(Slot::Value, value)
    }

    pub(super) fn untyped_declaration(self, node: &Syntax) -> Option<RoughNode> {
        let (_keyword, rest) = node.children.split_first()?;
        let variables = self.untyped_variables(rest.split(|child| child.is(";")).next()?);
        Some(RoughNode::new(Construct::Declaration, &node.span).with_all(Slot::Item, variables))
    }

    /// The variables of `a, b = 1, *rest` in Python or JavaScript. An annotation is passed over.
    fn untyped_variables(self, siblings: &[Syntax]) -> Vec<RoughNode> {
        let variable_of = |run: &[Syntax]| {
            let mut parts = run.iter().filter(|node| node.is_part() && !node.is("TypeDef"));
            let target = parts.next()?;
            let value = parts.next().map(|value| named_after(self.lower(value), target.text));
            let variable = RoughNode::new(Construct::Variable { type_name: None }, &span_of(run)?);
            Some(variable.with(Slot::Target, self.lower(target)).with_all(Slot::Value, value))
        };
        between_commas(siblings).filter_map(variable_of).collect()
    }

    /// `#define N 50`. The grammar does not parse the value, so any but a plain number is `Other`.
    pub(super) fn definition(self, node: &Syntax) -> Option<RoughNode> {
        let [keyword, name, value] = &node.children[..] else { return None };
        if !keyword.is("#define") {
            return None;
        }
        let start = value.span.end - value.text.trim_start().len();
        let text = value.text.trim();
        let span = start..start + text.len();
        let value = RoughNode::new(literals::number(text).unwrap_or(Construct::Other), &span);
        let variable = RoughNode::new(Construct::Variable { type_name: None }, &(name.span.start..span.end));
        let variable = variable.with(Slot::Target, self.lower(name)).with(Slot::Value, value);
        Some(RoughNode::new(Construct::Declaration, &node.span).with(Slot::Item, variable))
    }
}
