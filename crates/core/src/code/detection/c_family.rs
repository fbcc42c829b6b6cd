//! Tells C from C++, by what only one of them compiles.

use std::collections::{HashMap, HashSet};

use super::phrases::Phrases;
use crate::code::language::Language;
use crate::code::lexer::LexemeKind;

#[rustfmt::skip]
const ONLY_CPP: &[&str] = &[
    "#include <NAME>", "#include <bits", "using namespace", "using NAME =", "::", "template <", "nullptr", "constexpr",
    "cout <<", "cin >>", "vector<", "class NAME {", "= new NAME", "operator <", "operator =", "operator +",
    "auto NAME =", "auto &", "static_cast", "(int &", ", int &", "(char &", ", char &", "int (&", "= int(",
    "= double(", "= float(", "/ double(", "/ float(",
];

#[rustfmt::skip]
const ONLY_C: &[&str] = &[
    "<stdbool.h>", "_Bool", "= malloc(", "= calloc(", "= realloc(", "gets(", "int bool;", "char bool;", "} bool;",
    "#define bool", "#define true",
];

/// C or C++, unless the code may well be both.
pub(super) fn member(code: &Phrases) -> Option<Language> {
    if code.has_any(ONLY_CPP) || uses_tag_as_type(code) || has_cpp_declaration(code) {
        Some(Language::Cpp)
    } else if code.has_any(ONLY_C) {
        Some(Language::C)
    } else if code.has_any(&["bool NAME", "= true", "= false", "(true)"]) {
        // In C these need a header or a definition, and there is none.
        Some(Language::Cpp)
    } else {
        None
    }
}

/// Whether a structure's name is used as a type with no `struct` before it and no `typedef` for it.
fn uses_tag_as_type(code: &Phrases) -> bool {
    let has_before = |index: usize, word: &str| index > 0 && code.text(index - 1) == Some(word);
    let tags: HashSet<&str> = code
        .find("struct NAME {")
        .into_iter()
        .filter(|&index| !has_before(index, "typedef"))
        .filter_map(|index| code.text(index + 1))
        .collect();
    let aliases: HashSet<&str> =
        code.find("typedef struct NAME NAME").into_iter().filter_map(|index| code.text(index + 3)).collect();
    code.lexemes.windows(3).any(|window| {
        let [before, tag, after] = window else { return false };
        let is_bare_tag = tags.contains(tag.text) && !aliases.contains(tag.text) && before.text != "struct";
        is_bare_tag && after.kind == LexemeKind::Word
    })
}

/// Whether, outside every function, an array is sized by a constant variable or a function is overloaded.
fn has_cpp_declaration(code: &Phrases) -> bool {
    let constants: HashSet<&str> =
        code.find("const int NAME =").into_iter().filter_map(|index| code.text(index + 2)).collect();
    let mut definitions: HashMap<&str, usize> = HashMap::new();
    let mut last_called = None;
    let mut depth = 0_usize;
    for pair in code.lexemes.windows(2) {
        let [this, next] = pair else { continue };
        match (this.text, next.text) {
            ("{", _) => depth += 1,
            ("}", _) => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            ("[", size) if constants.contains(size) => return true,
            (name, "(") if this.kind == LexemeKind::Word => last_called = Some(name),
            (")", "{") => {
                if let Some(name) = last_called.take() {
                    *definitions.entry(name).or_default() += 1;
                }
            }
            _ => {}
        }
    }
    definitions.values().any(|&count| count > 1)
}
