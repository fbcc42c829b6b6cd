//! The places in a compiled program that can hold a choice between its own code and an edit's.
//!
//! A choice repeats the whole text of its place, so the type of no expression need be known.

use std::ops::Range;

use crate::code::{Language, Node, NodeShape};
use crate::fix::patch::{CodeEdit, Patch, patched};
use crate::fix::source::{Subject, body_statements, has_word};

/// How a choice is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoiceSyntax {
    /// Between two statements, where the program has nothing of its own.
    Gap,
    Statement,
    /// In the head of a `for`, where a value is not used.
    Step,
    Value,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    pub span: Range<usize>,
    pub form: ChoiceSyntax,
}

impl Host {
    fn holds(&self, span: &Range<usize>) -> bool {
        if span.is_empty() {
            self.span.start < span.start && span.start < self.span.end
        } else {
            self.span.start <= span.start && span.end <= self.span.end
        }
    }

    /// Whether choosing an edit at either would pass over the other.
    fn excludes(&self, other: &Self) -> bool {
        self.span == other.span || self.holds(&other.span) || other.holds(&self.span)
    }
}

/// What an edit has at one of its hosts.
#[derive(Clone)]
pub struct Variant {
    pub host: Host,
    pub text: String,
}

pub struct Hosts<'s, 'a> {
    subject: &'s Subject<'a>,
    /// Smallest first.
    hosts: Vec<Host>,
}

impl<'s, 'a> Hosts<'s, 'a> {
    pub fn new(subject: &'s Subject<'a>) -> Self {
        let host = |node| Some(Host { form: form_of(subject, node)?, span: node.span() });
        let mut hosts: Vec<Host> = subject.outline.nodes().filter_map(host).collect();
        hosts.sort_by_key(|host| host.span.len());
        Self { subject, hosts }
    }

    /// `None` for an edit that needs a build of its own, such as one of a parameter's type.
    pub fn variants(&self, edit: &CodeEdit) -> Option<Vec<Variant>> {
        let code = self.subject.code;
        // A fold has its own way to `memset`.
        let own_patches = edit.patches.iter().filter(|patch| !patch.text.starts_with("#include"));
        let patches: Vec<Patch> = own_patches.map(|patch| trimmed(code, patch)).collect();
        if let [patch] = &patches[..]
            && let Some(variant) = self.as_assignment(patch)
        {
            return Some(vec![variant]);
        }
        let mut placed: Vec<(Host, &Patch)> = Vec::new();
        for patch in &patches {
            let around = self.hosts.iter().find(|host| host.holds(&patch.span))?;
            let gap = Host { span: patch.span.clone(), form: ChoiceSyntax::Gap };
            placed.push((if patch.span.is_empty() { gap } else { around.clone() }, patch));
        }
        placed.sort_by_key(|(host, _)| std::cmp::Reverse(host.span.len()));
        let mut outermost: Vec<(Host, Vec<&Patch>)> = Vec::new();
        for (host, patch) in placed {
            match outermost.iter_mut().find(|(outer, _)| outer.excludes(&host)) {
                Some((_, own)) => own.push(patch),
                None => outermost.push((host, vec![patch])),
            }
        }
        let variant = |(host, own): (Host, Vec<&Patch>)| Variant { text: patched(code, host.span.clone(), own), host };
        Some(outermost.into_iter().map(variant).collect())
    }

    /// C wants a constant for a global's first value, so an edit of one, as in `dx[]`, is made as `main` starts.
    fn as_assignment(&self, patch: &Patch) -> Option<Variant> {
        let subject = self.subject;
        if subject.language != Language::C {
            return None;
        }
        let mut globals = subject.variables.all().iter().filter(|it| it.first.function().is_none() && !it.is_constant);
        let holds = |node: &Node| node.span().start <= patch.span.start && patch.span.end <= node.span().end;
        let (mut target, mut value) = globals.find_map(|it| Some((it.name.to_owned(), it.value.filter(holds)?)))?;
        while let NodeShape::List(items) = value.shape() {
            let index = items.iter().position(holds)?;
            target = format!("{target}[{index}]");
            value = items[index];
        }
        let NodeShape::Function { body, .. } = subject.outline.functions_named("main").next()?.shape() else {
            return None;
        };
        let start = body_statements(body).first()?.span().start;
        let text = format!("{target} = {};", patched(subject.code, value.span(), [patch]));
        Some(Variant { host: Host { span: start..start, form: ChoiceSyntax::Gap }, text })
    }
}

/// A removal takes the indentation and the line end too, which lie outside its host.
fn trimmed(code: &str, patch: &Patch) -> Patch {
    let old = &code[patch.span.clone()];
    if !patch.text.is_empty() {
        return patch.clone();
    }
    let start = patch.span.end - old.trim_start().len();
    Patch::new(start..start + old.trim().len(), "")
}

fn form_of(subject: &Subject, node: Node) -> Option<ChoiceSyntax> {
    let parent = node.parent()?;
    let is_in_function = node.function().is_some();
    if node.is_statement() || node.shape() == NodeShape::Block {
        let is_action = match node.shape() {
            NodeShape::Declaration
            | NodeShape::Case { .. }
            | NodeShape::Class { .. }
            | NodeShape::Function { .. }
            | NodeShape::Other => false,
            NodeShape::Block => !matches!(parent.shape(), NodeShape::Switch { .. } | NodeShape::Class { .. }),
            // Java's `continue label` needs the loop itself to follow its label.
            _ => !(node.is_loop() && subject.code[..node.span().start].trim_end().ends_with(':')),
        };
        return (is_action && is_in_function).then_some(ChoiceSyntax::Statement);
    }
    if is_constant_context(subject, node) || !is_in_function && subject.language == Language::C {
        return None;
    }
    let is_value = match parent.shape() {
        NodeShape::Loop { condition, .. } if condition != Some(node) => {
            return (node.shape() != NodeShape::Declaration).then_some(ChoiceSyntax::Step);
        }
        // Java knows that nothing follows `while (true)`.
        NodeShape::Loop { .. } => node.shape() != NodeShape::Boolean(true),
        NodeShape::If { .. } | NodeShape::Binary { operator: "&&" | "||", .. } => true,
        NodeShape::Index { index, .. } => index == node,
        NodeShape::Variable { value, .. } => {
            value == Some(node) && !(subject.language == Language::Cpp && matches!(node.shape(), NodeShape::New { .. }))
        }
        NodeShape::List(_) | NodeShape::New { .. } => node.ancestors().any(|it| it.shape() == NodeShape::Declaration),
        _ => false,
    };
    (is_value && !matches!(node.shape(), NodeShape::List(_) | NodeShape::Function { .. } | NodeShape::Text(_)))
        .then_some(ChoiceSyntax::Value)
}

/// Whether the compiler must know its value: in a label, an array's size or a constant.
fn is_constant_context(subject: &Subject, node: Node) -> bool {
    let mut around = node.ancestors().take_while(|it| it.shape() != NodeShape::Block);
    around.any(|outer| match outer.shape() {
        NodeShape::Case { .. } => true,
        NodeShape::Variable { sizes, type_name, .. } => {
            let is_narrow =
                type_name.is_none_or(|name| ["char", "byte", "short"].iter().any(|it| name.starts_with(it)));
            let head =
                outer.parent().map_or("", |declaration| declaration.text().split('=').next().unwrap_or_default());
            let says = |word| has_word(head, subject.language, word);
            let is_fixed = match subject.language {
                Language::Java => false,
                Language::C => says("static"),
                _ => says("constexpr") || says("const") && sizes.is_empty() && outer.function().is_none(),
            };
            is_narrow || is_fixed || sizes.iter().any(|size| size.contains(node))
        }
        _ => false,
    })
}
