//! What a judge would reject, whatever the program's logic.

use serde::{Deserialize, Serialize};

/// Something for which a judge would reject the code. When there is doubt, none is reported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blocker {
    /// What is wrong.
    pub kind: BlockerKind,
    /// The line of the code, from 1.
    pub line: usize,
    /// The name that it is about, such as a function's, a variable's or a file's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

/// The kinds of [`Blocker`]. The runtimes name them in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BlockerKind {
    /// A function promises a value and ends without one.
    MissingReturn,
    /// C and C++ streams are both used after `sync_with_stdio(false)`.
    MixedIo,
    /// The result depends on an order of evaluation that the language leaves open.
    EvaluationOrder,
    /// A variable is read before it has a value.
    Uninitialised,
    /// A global's name is also one of the C++17 library, so using it does not compile there.
    AmbiguousName,
    /// Java code is in a package.
    PackageLine,
    /// The Java class is not the one that the judge starts.
    ClassName,
    /// The input is read from a file that the judge does not have.
    LocalFile,
    /// The program calls `system("pause")`.
    Pause,
    /// In C, `void main` leaves an exit code that a judge takes for a crash.
    VoidMain,
    /// The program prints more than its answer.
    StrayPrints,
    /// `process.stdout.write` is given something that is not a string.
    WriteNotString,
    /// A Python annotation names something that does not exist.
    UndefinedAnnotation,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blocker_is_read_as_a_runtime_writes_it() {
        let blocker: Blocker = serde_json::from_str(r#"{"kind":"mixed-io","line":7}"#).unwrap();
        assert_eq!(blocker, Blocker { kind: BlockerKind::MixedIo, line: 7, detail: None });
    }
}
