use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Mend::*;
use super::*;

const PYTHON: &str = "import sys\nn = int(input())\n\nfor i in range(n):\n    if i < 2 and n > 1:\n        print('#', i)\n    \
                      i += 1\nn -= 1\nwhile n:\n    n -= 1\nprint(\"a b\".split(\" \"))\n";
const CPP: &str = "#include <cstdio>\nint main() {\n\tint n;\n\tscanf(\"%d\", &n);\n\treturn n < 1 && n > 2;\n}\n";

#[track_caller]
fn check(pasted: &str, code: &str, mends: &[Mend]) {
    assert_eq!(clean(pasted), Cleaned { code: code.to_owned(), mends: mends.to_vec() });
}

fn numbered(code: &str, line: fn(usize, &str) -> String) -> String {
    code.lines().enumerate().map(|(index, text)| line(index + 1, text) + "\n").collect()
}

#[test]
fn working_code_is_left_alone() {
    for code in [
        PYTHON,
        CPP,
        "import sys\n'''\n```\n1\n```\n'''\nprint('“a” &lt; \u{a0}\u{2028}\u{200b}')  # it’s\u{a0}so\u{2028}long\n",
        "#include <stdio.h>\nint main() { int lt = 1, x = 3&lt; /* “&gt;”\n```\n*/ }\n// Colored by Color Scripter",
        "#include <string>\nauto s = R\"(\n“a”\u{a0}\n)\";\nint main() {}",
        "const s = require('fs').readFileSync(0, 'utf8').replace(/[“\u{a0}]/g, `\n‘a’\n~~~\n`);",
        "import sys\ncs = 1\nprint(cs)\nanswer = cs",
        "1\n2\n3\n4\n",
        "1 2\n2 3\n3 4\n",
        "",
    ] {
        check(code, code, &[]);
    }
}

#[test]
fn fences_and_the_prose_around_them_are_taken_off() {
    check(&format!("```python\n{PYTHON}```\n"), PYTHON, &[Fences]);
    check(&format!("Here it is:\n```c++\n{CPP}```\nIt's tried on\n```\n1 2\n```"), CPP, &[Fences]);
    check(&format!("{CPP}```"), CPP, &[Fences]);
    check("```js\nconsole.log(`a`);\n```", "console.log(`a`);\n", &[Fences]);
}

#[test]
fn color_scripter_is_taken_off() {
    check(&format!("{CPP}Colored by Color Scripter\ncs\n"), CPP, &[Footer]);
    check(&format!("1\n2\n3\n4\n5\n6\n{}\tcs", CPP.trim_end()), CPP, &[Footer, LineNumbers]);
    let as_copied = format!("1\n2\n3\n{PYTHON}Colored by Color Scripter\ncs").replace(' ', "\u{a0}");
    check(&as_copied, PYTHON, &[Footer, LineNumbers, OddSpaces]);
}

#[test]
fn numbers_before_lines_are_taken_off_and_indentation_is_kept() {
    let styles: [fn(usize, &str) -> String; 6] = [
        |number, line| format!("{number} {line}"),
        |number, line| format!("{number}{line}"),
        |number, line| format!("{number:>4}\t{line}"),
        |number, line| format!("{number:<4}{line}"),
        |number, line| format!("{number:02}. {line}"),
        |number, line| format!("{number:>2} | {line}"),
    ];
    for style in styles {
        check(&numbered(PYTHON, style), PYTHON, &[LineNumbers]);
        check(&numbered(CPP, style), CPP, &[LineNumbers]);
    }
}

#[test]
fn entities_are_decoded() {
    for code in [PYTHON, CPP] {
        check(&html_escape::encode_text(code), code, &[Entities]);
        check(&html_escape::encode_quoted_attribute(code), code, &[Entities]);
    }
    check("print(1 &gt; 2 < 3, '&gt;')", "print(1 > 2 < 3, '&gt;')", &[Entities]);
}

#[test]
fn swapped_characters_are_mended_outside_strings() {
    check("print(‘#’, “it’s”, \"“\")", "print('#', \"it’s\", \"“\")", &[CurlyQuotes]);
    check("\u{feff}print(1,\u{3000}'\u{a0}', 2)\u{200b}", "print(1, '\u{a0}', 2)", &[OddSpaces]);
    check("import sys # a\u{2028}print(1)", "import sys # a\nprint(1)", &[LineSeparators]);
    check("// a\u{2028}\nconsole.log('\u{2028}')", "// a\n\nconsole.log('\u{2028}')", &[LineSeparators]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_changes_only_with_a_notice(
        text in "(```|~~~|[1-3]|\n|\t| |&lt;|&#|&|“|’|\"|'|\u{a0}|\u{2028}|가|cs|print\\(|#include <a>|R\"|/|;){0,30}",
    ) {
        let cleaned = clean(&text);
        prop_assert_eq!(cleaned.mends.is_empty(), cleaned.code == text);
    }
}
