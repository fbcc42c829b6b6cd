//! What a program did, a line at a time. The text is untrusted: the learner's code shares the
//! worker that writes it.
//!
//! | Line | Means |
//! |---|---|
//! | `@12` | Line 12 is about to run |
//! | `=1 name json` | The variable at depth 1 now holds this. Depth 0 has the globals |
//! | `-1 name` | It has gone out of scope |
//! | `>name`, `<`, `^` | A function is entered, returns, or is left by an exception |
//! | `.` | The program has ended. Without it, the recording was cut at its limit |

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde_json::Value;

const LONGEST_SHOWN: usize = 160;

/// One step of a recording. A line that calls a function is visited again when that returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub(crate) line: usize,
    pub(crate) depth: usize,
    /// The step that called the function that this one is in.
    pub(crate) call: Option<usize>,
    /// Whether the line goes on after a function that it called has returned.
    pub(crate) is_resumed: bool,
}

/// Tells a variable from others of the same name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct VariableId {
    pub(crate) depth: usize,
    pub(crate) function: String,
    pub(crate) name: String,
}

/// The steps that changed a variable, in order, each with what it left there.
pub(crate) type Changes = Vec<(usize, Option<Value>)>;

/// A program's run, in steps that count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recording {
    pub(crate) visits: Vec<Visit>,
    pub(crate) variables: BTreeMap<VariableId, Changes>,
    is_whole: bool,
}

/// A variable in scope.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shown {
    /// Its name in the code.
    pub name: String,
    /// Its value, as JSON that may be cut short.
    pub value: String,
    /// Whether this step changed it.
    pub is_changed: bool,
}

/// A function that is running while the text is read.
#[derive(Default)]
struct OpenCall {
    function: String,
    called_at: Option<usize>,
    last_step: Option<usize>,
    names: Vec<String>,
}

impl Recording {
    /// Reads as far as the text makes sense.
    pub fn read(text: &str) -> Self {
        let mut recording = Self::default();
        let mut calls = vec![OpenCall::default()];
        for line in text.lines() {
            if recording.read_line(line, &mut calls).is_none() {
                break;
            }
        }
        recording
    }

    fn read_line(&mut self, line: &str, calls: &mut Vec<OpenCall>) -> Option<()> {
        let (mark, rest) = line.split_at_checked(1)?;
        match mark {
            "@" => {
                let line = rest.parse().ok()?;
                if line > 0 {
                    self.visit(line, false, calls);
                }
            }
            "=" | "-" => self.read_change(rest, calls)?,
            ">" => {
                let called_at = calls.last()?.last_step;
                calls.push(OpenCall { function: rest.to_owned(), called_at, ..OpenCall::default() });
            }
            "<" | "^" => self.leave(calls),
            "." => self.is_whole = true,
            _ => return None,
        }
        Some(())
    }

    fn read_change(&mut self, text: &str, calls: &mut [OpenCall]) -> Option<()> {
        let mut parts = text.splitn(3, ' ');
        let depth: usize = parts.next()?.parse().ok()?;
        let name = parts.next()?.to_owned();
        let value = parts.next().and_then(|json| serde_json::from_str(json).ok());
        let call = calls.get_mut(depth)?;
        if !call.names.contains(&name) {
            call.names.push(name.clone());
        }
        self.change(VariableId { depth, function: call.function.clone(), name }, value);
        Some(())
    }

    fn visit(&mut self, line: usize, is_resumed: bool, calls: &mut [OpenCall]) {
        let depth = calls.len() - 1;
        let call = &mut calls[depth];
        call.last_step = Some(self.visits.len());
        self.visits.push(Visit { line, depth, call: call.called_at, is_resumed });
    }

    fn leave(&mut self, calls: &mut Vec<OpenCall>) {
        if calls.len() == 1 {
            return;
        }
        let Some(left) = calls.pop() else { return };
        // When `main` returns no line goes on, and its variables stay to be looked at.
        let Some(line) = left.called_at.and_then(|step| self.line(step)) else { return };
        self.visit(line, true, calls);
        for name in left.names {
            self.change(VariableId { depth: calls.len(), function: left.function.clone(), name }, None);
        }
    }

    fn change(&mut self, variable: VariableId, value: Option<Value>) {
        let step = self.last_step();
        self.variables.entry(variable).or_default().push((step, value));
    }

    /// Whether it goes on to the program's end, or to its crash.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The number of the last step.
    pub fn last_step(&self) -> usize {
        self.visits.len().saturating_sub(1)
    }

    /// The line (from 1) that ran in a step.
    pub fn line(&self, step: usize) -> Option<usize> {
        self.visits.get(step).map(|visit| visit.line)
    }

    /// The running function's variables and then the globals, once a step has run.
    pub fn variables(&self, step: usize) -> Vec<Shown> {
        let depth = self.depth(step).unwrap_or(0);
        let locals = self.variables.iter().filter(|(variable, _)| depth > 0 && variable.depth == depth);
        let globals = self.variables.iter().filter(|(variable, _)| variable.depth == 0);
        let shown = locals.chain(globals).filter_map(|(variable, changes)| {
            let (changed_at, value) = latest(changes, step)?;
            let value = shortened(value.as_ref()?.to_string(), LONGEST_SHOWN);
            Some(Shown { name: variable.name.clone(), value, is_changed: *changed_at == step })
        });
        shown.collect()
    }

    /// How many functions are running in a step.
    pub(crate) fn depth(&self, step: usize) -> Option<usize> {
        self.visits.get(step).map(|visit| visit.depth)
    }

    /// The step that called the function that a step is in.
    pub(crate) fn call(&self, step: usize) -> Option<usize> {
        self.visits.get(step)?.call
    }

    /// A step, the one that called its function, and so on outwards.
    pub(crate) fn stack(&self, step: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(step), |&step| self.call(step))
    }

    /// The last step that is not just a return to a line: where a crashed program stopped.
    pub(crate) fn last_begun(&self) -> usize {
        self.visits.iter().rposition(|visit| !visit.is_resumed).unwrap_or(0)
    }

    /// Each line that ran in these steps, once.
    pub(crate) fn lines(&self, steps: Range<usize>) -> BTreeSet<usize> {
        steps.map_while(|step| self.line(step)).collect()
    }

    /// The steps in which a line ran.
    pub(crate) fn steps_on(&self, line: usize) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.visits.len()).filter(move |&step| self.visits[step].line == line)
    }

    pub(crate) fn has_gone(&self, variable: &VariableId, step: usize) -> bool {
        let change = self.variables.get(variable).and_then(|changes| latest(changes, step));
        change.is_some_and(|(_, value)| value.is_none())
    }

    /// What a variable holds once a step has run.
    pub(crate) fn value(&self, variable: &VariableId, step: usize) -> Option<&Value> {
        latest(self.variables.get(variable)?, step)?.1.as_ref()
    }
}

/// The last of the entries, which are in order, that is not after `step`.
pub(crate) fn latest<T>(entries: &[(usize, T)], step: usize) -> Option<&(usize, T)> {
    entries[..entries.partition_point(|(at, _)| *at <= step)].last()
}

/// The text, cut with an ellipsis if it has more than `longest` characters.
pub(crate) fn shortened(text: String, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}
