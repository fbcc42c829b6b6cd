//! What a judge demands of the code before it runs any of it.

use super::blocker::{Blocker, BlockerKind};
use super::language::Language;
use super::outline::{Node, NodeShape, Outline};
use crate::problem::Problem;

/// The blockers that show in the outline: a `package` line, and a class that the judge of `problem` cannot start.
pub fn blockers(outline: &Outline, problem: Problem) -> Vec<Blocker> {
    let Some(wanted) = class_for(problem) else { return Vec::new() };
    if outline.language() != Language::Java {
        return Vec::new();
    }
    let package = outline.root().children().find(|node| node.shape() == NodeShape::Package);
    let package_line = package.map(|node| Blocker { kind: BlockerKind::PackageLine, line: node.line(), detail: None });
    let class_name = misnamed_class(outline, wanted).map(|class| Blocker {
        kind: BlockerKind::ClassName,
        line: class.line(),
        detail: Some(wanted.to_owned()),
    });
    package_line.into_iter().chain(class_name).collect()
}

/// The class, in no package, that the problem's judge starts. How CodeTree starts Java is not known.
fn class_for(problem: Problem) -> Option<&'static str> {
    match problem {
        Problem::Gears | Problem::GearsMany | Problem::Disks => Some("Main"),
        Problem::Magnets => Some("Solution"),
        Problem::Darts => None,
    }
}

/// A public class of another name, which does not compile in the judge's file; or else the class that has `main`,
/// if none has the wanted name.
fn misnamed_class<'a>(outline: &'a Outline, wanted: &str) -> Option<Node<'a>> {
    let mut with_main = None;
    let mut has_wanted = false;
    for class in outline.root().children() {
        let NodeShape::Class { name, is_public } = class.shape() else { continue };
        if name == wanted {
            has_wanted = true;
        } else if is_public {
            return Some(class);
        } else if outline.functions_named("main").any(|main| class.contains(main)) {
            with_main = Some(class);
        }
    }
    // The wanted class may be in a part that did not parse.
    if has_wanted || outline.has_errors() { None } else { with_main }
}
