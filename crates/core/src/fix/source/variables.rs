//! The variables of a program: where each can be named, what it holds and what it is used for.

use std::collections::HashMap;

use super::parts::{assigned_values, has_word, is_call_to, is_written, loop_body};
use crate::code::{Language, Node, NodeShape, Outline};

/// What a variable holds. Without a declared type it is guessed, from its first value and its uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Whole,
    Real,
    Truth,
    /// Anything that is indexed or has members, and how many indices it takes at most.
    Collection(usize),
    Other,
}

pub struct Variable<'a> {
    pub name: &'a str,
    /// The name where it is declared, or else first assigned.
    pub first: Node<'a>,
    /// The node within which it can be named.
    pub scope: Node<'a>,
    pub type_name: Option<&'a str>,
    pub sort: Sort,
    /// Its first value, if it has one of its own.
    pub value: Option<Node<'a>>,
    /// Each mention but its declaration.
    pub uses: Vec<Node<'a>>,
    pub is_constant: bool,
    /// Whether a loop counts with it.
    pub is_counter: bool,
    /// Whether it bounds a loop or a ring, as N and M do.
    pub is_size: bool,
}

impl<'a> Variable<'a> {
    /// Whether the compiler would take either in place of the other.
    pub fn is_like(&self, other: &Self) -> bool {
        let plain = |variable: &Self| variable.type_name.unwrap_or("int").replace([' ', '&'], "");
        match (self.type_name, self.sort, other.sort) {
            (Some("auto" | "var"), ..) => self.first.statement() == other.first.statement(),
            (Some(_), ..) => plain(self) == plain(other),
            (None, Sort::Whole | Sort::Real, Sort::Whole | Sort::Real) => plain(other) == "int",
            (None, own, theirs) => own == theirs,
        }
    }

    pub fn is_parameter(&self) -> bool {
        self.first.parent().and_then(Node::parent).is_some_and(Node::is_function)
    }

    /// The statement that declares it.
    pub fn declaration(&self) -> Option<Node<'a>> {
        self.first.parent()?.parent().filter(|node| node.shape() == NodeShape::Declaration)
    }

    pub fn is_field(&self) -> bool {
        self.scope.parent().is_some_and(|parent| matches!(parent.shape(), NodeShape::Class { .. }))
    }
}

impl PartialEq for Variable<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.first == other.first
    }
}

pub struct Variables<'a> {
    language: Language,
    all: Vec<Variable<'a>>,
    by_name: HashMap<&'a str, Vec<usize>>,
    by_mention: HashMap<Node<'a>, usize>,
}

impl<'a> Variables<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let language = outline.language();
        let mut variables = Self { language, all: Vec::new(), by_name: HashMap::new(), by_mention: HashMap::new() };
        let names: Vec<Node> = outline.nodes().filter(|node| matches!(node.shape(), NodeShape::Name(_))).collect();
        for &name in &names {
            if let Some(scope) = declared_scope(name) {
                variables.add(name, scope);
            }
        }
        if matches!(language, Language::Python | Language::JavaScript) {
            for &name in names.iter().filter(|&&name| is_written(name)) {
                variables.add_if_new(name, outline.root());
            }
        }
        // In Java a method may have the name of a variable.
        let is_method = |name: Node| {
            let is_callee = |call: Node| matches!(call.shape(), NodeShape::Call { callee, .. } if callee == name);
            language == Language::Java && name.parent().is_some_and(is_callee)
        };
        for &name in names.iter().filter(|&&name| declared_scope(name).is_none() && !is_method(name)) {
            if let Some(index) = variables.index_at(name.text(), name) {
                variables.by_mention.insert(name, index);
                variables.all[index].uses.push(name);
            }
        }
        for variable in &mut variables.all {
            describe(variable, language);
        }
        variables
    }

    fn add(&mut self, first: Node<'a>, scope: Node<'a>) {
        let type_name = first.ancestors().find_map(|node| match node.shape() {
            NodeShape::Variable { target, type_name, .. } if target.contains(first) => type_name,
            _ => None,
        });
        self.by_name.entry(first.text()).or_default().push(self.all.len());
        self.by_mention.insert(first, self.all.len());
        self.all.push(Variable {
            name: first.text(),
            first,
            scope,
            type_name,
            sort: Sort::Other,
            value: None,
            uses: Vec::new(),
            is_constant: false,
            is_counter: false,
            is_size: false,
        });
    }

    /// An assignment makes a variable of its function in Python, and a global one in JavaScript.
    fn add_if_new(&mut self, name: Node<'a>, root: Node<'a>) {
        let known = self.index_at(name.text(), name).map(|index| self.all[index].scope);
        if self.language == Language::JavaScript {
            if known.is_none() {
                self.add(name, root);
            }
            return;
        }
        let is_scope = |node: &Node| node.is_function() || matches!(node.shape(), NodeShape::Comprehension { .. });
        let scope = match name.ancestors().find(is_scope) {
            Some(function) if !takes_from_outside(function, name.text()) => function,
            _ => root,
        };
        if known != Some(scope) {
            self.add(name, scope);
        }
    }

    fn index_at(&self, name: &str, at: Node) -> Option<usize> {
        let is_visible = |variable: &Variable| {
            let is_hoisted = match self.language {
                Language::Python => true,
                Language::JavaScript => variable.first.function() != at.function(),
                _ => variable.is_field(),
            };
            variable.scope.contains(at) && (is_hoisted || variable.first.span().start < at.span().start)
        };
        let visible = self.by_name.get(name)?.iter().copied().filter(|&index| is_visible(&self.all[index]));
        visible.min_by_key(|&index| self.all[index].scope.span().len())
    }

    pub fn all(&self) -> &[Variable<'a>] {
        &self.all
    }

    /// The variable that a `Name` stands for.
    pub fn of(&self, name: Node<'a>) -> Option<&Variable<'a>> {
        self.by_mention.get(&name).map(|&index| &self.all[index])
    }

    /// The variable that `node` is, or is an element of.
    pub fn holding(&self, node: Node<'a>) -> Option<&Variable<'a>> {
        match node.shape() {
            NodeShape::Index { base, .. } | NodeShape::Slice { base, .. } => self.holding(base),
            _ => self.of(node),
        }
    }

    /// What `name` would stand for if it were written at `at`.
    pub fn named(&self, name: &str, at: Node) -> Option<&Variable<'a>> {
        self.index_at(name, at).map(|index| &self.all[index])
    }

    /// Whether `variable` can be named at `at`, and has been given a value if that must come first.
    pub fn is_usable(&self, variable: &Variable<'a>, at: Node) -> bool {
        let is_later = variable.first.function() == at.function() && at.span().start < variable.first.span().start;
        let is_being_declared =
            variable.first.parent().is_some_and(|declarator| declarator.contains(at) && !declarator.is_loop());
        let is_in_comprehension = matches!(variable.scope.shape(), NodeShape::Comprehension { .. });
        self.named(variable.name, at) == Some(variable)
            && (is_in_comprehension || !(is_later || is_being_declared))
            && !self.needs_instance(variable, at)
    }

    fn needs_instance(&self, variable: &Variable, at: Node) -> bool {
        let is_static = |node: Node| {
            let head = node.text().split(['(', '=']).next().unwrap_or_default();
            has_word(head, self.language, "static")
        };
        self.language == Language::Java
            && variable.is_field()
            && !variable.declaration().is_some_and(is_static)
            && at.function().is_none_or(is_static)
    }

    pub fn usable_at(&self, at: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        let may_be = move |variable: &&Variable| variable.name != "_" && variable.scope.contains(at);
        self.all.iter().filter(may_be).filter(move |variable| self.is_usable(variable, at))
    }

    pub fn sizes_at(&self, at: Node<'a>) -> impl Iterator<Item = &Variable<'a>> {
        self.all.iter().filter(move |variable| variable.is_size && self.is_usable(variable, at))
    }
}

/// The scope of the variable that this name declares, if it declares one.
fn declared_scope(name: Node) -> Option<Node> {
    let declarator = name.ancestors().find(|node| !matches!(node.shape(), NodeShape::List(_)))?;
    if !matches!(declarator.shape(), NodeShape::Variable { target, .. } if target.contains(name)) {
        return None;
    }
    declarator.ancestors().find(|node| node.shape() != NodeShape::Declaration)
}

/// Whether a Python function has a `global` or a `nonlocal` statement for `name`.
fn takes_from_outside(function: Node, name: &str) -> bool {
    let NodeShape::Function { body, .. } = function.shape() else { return false };
    let is_scope_statement = |node: &Node| {
        node.shape() == NodeShape::Other && ["global ", "nonlocal "].iter().any(|word| node.text().starts_with(word))
    };
    body.children().filter(is_scope_statement).flat_map(Node::children).any(|listed| listed.text() == name)
}

/// Whether it is in the head of a loop, or says what a comprehension goes through.
fn is_in_loop_head(name: Node) -> bool {
    name.ancestors().take_while(|node| node.shape() != NodeShape::Block).any(|node| match loop_body(node) {
        Some(body) => !body.contains(name),
        None => matches!(node.shape(), NodeShape::Generator { .. }),
    })
}

fn describe(variable: &mut Variable, language: Language) {
    let first = variable.first;
    let mut values = first.ancestors().take(2).flat_map(assigned_values);
    variable.value = values.find(|&(target, _)| target == first).map(|(_, value)| value);
    variable.sort = match variable.type_name {
        None | Some("auto" | "var") => guessed_sort(variable),
        Some(type_name) => declared_sort(type_name, variable),
    };
    variable.is_constant = variable.declaration().is_some_and(|declaration| {
        let head = declaration.text().split('=').next().unwrap_or_default();
        ["const", "constexpr", "final", "define"].iter().any(|word| has_word(head, language, word))
    });
    let mut mentions = variable.uses.iter().copied().chain([first]);
    variable.is_counter = mentions.any(|name| is_written(name) && is_in_loop_head(name));
    let is_modulus = |name: Node| {
        name.parent().is_some_and(
            |parent| matches!(parent.shape(), NodeShape::Binary { operator: "%", right, .. } if right == name),
        )
    };
    let bounds_something = variable.uses.iter().any(|&name| is_in_loop_head(name) || is_modulus(name));
    variable.is_size = variable.sort == Sort::Whole && !variable.is_counter && bounds_something;
}

fn declared_sort(type_name: &str, variable: &Variable) -> Sort {
    match type_name.trim_end_matches('&') {
        "int" | "long" | "long long" | "ll" | "short" | "size_t" => Sort::Whole,
        "double" | "float" | "long double" => Sort::Real,
        "bool" | "boolean" => Sort::Truth,
        other if other.contains(['[', '<', '*']) => {
            Sort::Collection(most_indices(variable).max(other.matches('[').count()))
        }
        _ => Sort::Other,
    }
}

fn guessed_sort(variable: &Variable) -> Sort {
    let is_collection_use = |name: Node| {
        name.parent().is_some_and(|parent| match parent.shape() {
            NodeShape::Index { base, .. } | NodeShape::Slice { base, .. } | NodeShape::Member { base, .. } => {
                base == name
            }
            NodeShape::ForEach { iterable, .. } | NodeShape::Generator { iterable, .. } => iterable == name,
            _ => is_call_to(parent, &["len", "sum"]),
        })
    };
    if variable.uses.iter().copied().any(is_collection_use) {
        return Sort::Collection(most_indices(variable).max(1));
    }
    match variable.value.map(Node::shape) {
        Some(NodeShape::Boolean(_)) => Sort::Truth,
        Some(NodeShape::Real(_) | NodeShape::Binary { operator: "/", .. }) => Sort::Real,
        Some(NodeShape::List(_) | NodeShape::Comprehension { .. } | NodeShape::New { .. }) => Sort::Collection(1),
        Some(NodeShape::Text(_) | NodeShape::Function { .. } | NodeShape::Member { .. }) => Sort::Other,
        _ => Sort::Whole,
    }
}

fn most_indices(variable: &Variable) -> usize {
    let indexed = |node: &Node<'_>| matches!(node.shape(), NodeShape::Index { .. });
    let indices = |&name: &Node| {
        name.ancestors().take_while(|node| indexed(node) && node.span().start == name.span().start).count()
    };
    variable.uses.iter().map(indices).max().unwrap_or(0)
}
