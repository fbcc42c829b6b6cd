//! What is said about pasted code.

use dolligi_core::code::Mend;

use super::{Lang, Text};

/// The notice after a paste that was cleaned.
pub fn mended(lang: Lang, mends: &[Mend]) -> String {
    let names: Vec<&str> = mends.iter().map(|&mend| lang.of(name(mend))).collect();
    let list = names.join(", ");
    say!(lang, "Cleaned up what came with the copy: {list}.", "복사하면서 딸려 온 것을 정리했습니다: {list}.")
}

fn name(mend: Mend) -> Text {
    match mend {
        Mend::Fences => Text("the ``` marks and any text outside them", "``` 표시와 그 바깥의 글"),
        Mend::Footer => Text("Color Scripter’s footer", "Color Scripter 꼬리말"),
        Mend::LineNumbers => Text("line numbers", "줄 번호"),
        Mend::Entities => Text("HTML entities such as &lt;", "&lt; 같은 HTML 엔티티"),
        Mend::LineSeparators => Text("unusual line breaks", "특수 줄바꿈 문자"),
        Mend::OddSpaces => Text("unusual spaces", "특수 공백 문자"),
        Mend::CurlyQuotes => Text("curly quotes", "둥근 따옴표"),
    }
}
