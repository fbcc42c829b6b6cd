//! The outline of real syntax. `OUTLINE_FOLDER=…` checks the programs of another folder in place of the corpus.

use std::env;
use std::path::PathBuf;

use dolligi_core::Problem;
use dolligi_core::code::Language::{self, C, Cpp, Java, JavaScript, Python};
use dolligi_core::code::{self, BlockerKind, Node, NodeShape, Outline};
use dolligi_core::runner::Runner;
use dolligi_programs::labels::LabelledProgram;
use dolligi_programs::{paths, runner};
use futures::executor::block_on;

fn outline(code: &str, language: Language) -> Outline {
    let reply = block_on(runner(language).outline(code)).unwrap().unwrap();
    Outline::read(code, language, &reply).unwrap()
}

/// A leaf as it is written, and any other node as its operator or its kind, with its children in brackets.
fn sketch(node: Node) -> String {
    let shape = node.shape();
    let head = match shape {
        NodeShape::Name(name) => return name.to_owned(),
        NodeShape::Integer(_) | NodeShape::Real(_) | NodeShape::Boolean(_) | NodeShape::Character(_) => {
            return node.text().to_owned();
        }
        NodeShape::Statement { expression } => return sketch(expression),
        NodeShape::Binary { operator, .. }
        | NodeShape::Unary { operator, .. }
        | NodeShape::Assign { operator, .. }
        | NodeShape::Increment { operator, .. } => operator.to_owned(),
        NodeShape::Variable { type_name, .. } => type_name.unwrap_or("let").to_owned(),
        NodeShape::Member { name, .. } => format!(".{name}"),
        _ => format!("{shape:?}").chars().take_while(char::is_ascii_alphabetic).collect(),
    };
    format!("{head}({})", node.children().map(sketch).collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn check(language: Language, statements: &str, expected: &str) {
    let code = match language {
        Python => format!("def f():\n    {}\n", statements.replace('\n', "\n    ")),
        Java => format!("class A {{ void f() {{ {statements} }} }}"),
        C | Cpp => format!("void f() {{ {statements} }}"),
        JavaScript => format!("function f() {{ {statements} }}"),
    };
    let outline = outline(&code, language);
    let NodeShape::Function { body, .. } = outline.functions_named("f").next().unwrap().shape() else { unreachable!() };
    assert_eq!(body.children().map(sketch).collect::<Vec<_>>().join("; "), expected, "{language:?}: {statements}");
}

#[test]
fn languages_with_braces_share_their_shapes() {
    for language in [Java, C, Cpp, JavaScript] {
        check(language, "if (x < 0 || x > n) continue; else y++;", "If(||(<(x 0) >(x n)) Continue() ++(y))");
        check(language, "for (i = 0; i < n; i += 2) a[i] = -1;", "Loop(=(i 0) <(i n) +=(i 2) =(Index(a i) -(1)))");
        check(language, "x = c ? (a + 1) % m : b;", "=(x Conditional(c %(+(a 1) m) b))");
        check(language, "do { q.pop(); } while (!e);", "Loop(Block(Call(.pop(q))) !(e))");
        check(language, "switch (d) { case 1: g(d); break; }", "Switch(d Block(Case(1) Call(g d) Break()))");
        check(language, "to++;", "++(to)");
        check(language, "x = (n) - 1;", "=(x -(n 1))");
    }
}

#[test]
fn declarations_have_their_types() {
    check(Cpp, "int a[3] = {1}, *b;", "Declaration(int[](a 3 List(1)) int*(b))");
    check(Cpp, "double m = (double)s / c;", "Declaration(double(m /(Cast(s) c)))");
    check(Cpp, "for (auto &row : a) g(row);", "ForEach(auto&(row) a Call(g row))");
    check(Java, "int a[] = new int[n + 1];", "Declaration(int[](a New(+(n 1))))");
    check(JavaScript, "const [a, b] = c;", "Declaration(let(List(a b) c))");
}

#[test]
fn python_is_grouped_as_python_groups_it() {
    check(Python, "x = not a or b", "=(x or(not(a) b))");
    check(Python, "a, b = c[1:], 0 <= x < n", "=(List(a b) List(Slice(c 1) Chain(0 x n)))");
    check(Python, "if a: x += 1\nelif b:\n    break", "If(a Block(+=(x 1)) If(b Block(Break())))");
    check(Python, "g([v for v in r if v], end=e)", "Call(g Comprehension(v Generator(v r) v) Keyword(e))");
}

#[test]
fn comments_and_docstrings_are_not_code() {
    let python = outline("'''가\nx = 1\n'''\n# 😀\ny = '#'  # z\n", Python);
    assert_eq!((1..=6).filter(|&line| python.is_code(line)).collect::<Vec<_>>(), [5]);
    assert_eq!(python.statements_on(5).map(Node::text).collect::<Vec<_>>(), ["y = '#'"]);
    let c = outline("/* int a;\n*/ int b;\n// int c;\n", C);
    assert_eq!((1..=3).filter(|&line| c.is_code(line)).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_name_leads_to_its_innermost_declaration() {
    let outline = outline("int i;\nvoid f() {\n  for (int i = 0; ; )\n    g(i);\n  g(i);\n}\n", Cpp);
    let arguments = outline.calls_of("g").filter_map(|call| call.children().last());
    assert_eq!(arguments.filter_map(Node::declaration).map(Node::line).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn a_java_program_must_be_the_class_that_its_judge_starts() {
    let blockers = |code: &str, problem| -> Vec<(BlockerKind, usize)> {
        code::blockers(&outline(code, Java), problem).iter().map(|blocker| (blocker.kind, blocker.line)).collect()
    };
    let main = "// package a;\nclass Gear {}\npublic class Main { public static void main(String[] a) {} }";
    assert_eq!(blockers(main, Problem::Gears), []);
    assert_eq!(blockers(main, Problem::Magnets), [(BlockerKind::ClassName, 3)]);
    let packaged = "package a;\nclass Gears { public static void main(String[] a) {} }";
    assert_eq!(blockers(packaged, Problem::Gears), [(BlockerKind::PackageLine, 1), (BlockerKind::ClassName, 2)]);
    assert_eq!(blockers(packaged, Problem::Darts), []);
}

/// What is wrong with the outline of a program that compiles.
fn flaws(outline: &Outline) -> Vec<String> {
    let mut flaws = Vec::new();
    // The grammars know no macros, so they lose their way after one that stands for the head of a loop.
    let is_loop_macro = |node: Node| node.text().starts_with("#define") && node.text().contains("for (");
    let has_loop_macro = outline.root().children().any(is_loop_macro);
    for node in outline.nodes() {
        let mut end = node.span().start;
        for child in node.children() {
            if child.span().start < end || child.span().end > node.span().end {
                flaws.push(format!("{child:?} is out of place"));
            }
            end = child.span().end;
        }
        if node.shape() == NodeShape::Other && is_everyday(node) && !has_loop_macro {
            flaws.push(format!("{node:?} is not understood"));
        }
    }
    flaws
}

/// Whether it is a branch, a loop or an assignment, for each of which the outline has a shape.
fn is_everyday(node: Node) -> bool {
    let first_word = node.text().split(|char: char| !char.is_alphanumeric() && char != '_').next();
    let is_lone_assignment = node.children().next().is_none() && node.text().contains(" = ");
    matches!(first_word, Some("if" | "for" | "while" | "switch" | "return" | "def"))
        || (is_lone_assignment && !node.text().starts_with('#'))
}

#[test]
#[ignore = "long"]
fn whole_programs_are_detected_left_alone_and_outlined() {
    let folder = env::var_os("OUTLINE_FOLDER").map_or(paths::root().join("crates/programs/corpus"), PathBuf::from);
    let mut complaints = Vec::new();
    let mut programs = LabelledProgram::all_in(&folder).unwrap();
    // In this order each runtime starts once.
    programs.sort_by_key(|program| program.language);
    for program in programs {
        let text = program.code().unwrap();
        let code = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut found = flaws(&outline(&code, program.language));
        let detection = code::detect(&code);
        // A `.cpp` file may hold nothing but C.
        let is_plain_c = program.language == Cpp && detection == code::Detection::Likely(C);
        if detection.language() != Some(program.language) && !is_plain_c {
            found.push(format!("it is taken for {detection:?}"));
        }
        found.extend(code::clean(&code).mends.iter().map(|mend| format!("it is cleaned of {mend:?}")));
        complaints.extend(found.iter().map(|flaw| format!("{}: {flaw:.200}", program.file)));
    }
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));
}
