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

/// One line's turn. A line that calls a function has another turn when that returns.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub(crate) line: usize,
    pub(crate) depth: usize,
    /// The line that called the function that this one is in, or 0.
    pub(crate) caller: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Name {
    pub(crate) depth: usize,
    pub(crate) function: String,
    pub(crate) variable: String,
}

/// The steps that changed a variable, in order, each with what it left there.
pub(crate) type Changes = Vec<(usize, Option<Value>)>;

/// A program's run, in steps that count from 0.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Recording {
    pub(crate) turns: Vec<Turn>,
    pub(crate) variables: BTreeMap<Name, Changes>,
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

struct Call {
    function: String,
    line: usize,
    alive: Vec<String>,
}

impl Recording {
    /// Reads as far as the text makes sense.
    pub fn read(text: &str) -> Self {
        let mut recording = Self::default();
        let mut calls = vec![Call { function: String::new(), line: 0, alive: Vec::new() }];
        for line in text.lines() {
            if recording.read_line(line, &mut calls).is_none() {
                break;
            }
        }
        recording
    }

    fn read_line(&mut self, line: &str, calls: &mut Vec<Call>) -> Option<()> {
        let (mark, rest) = line.split_at_checked(1)?;
        match mark {
            "@" => {
                calls.last_mut()?.line = rest.parse().ok()?;
                self.begin_turn(calls);
            }
            "=" | "-" => {
                let mut parts = rest.splitn(3, ' ');
                let (depth, variable): (usize, _) = (parts.next()?.parse().ok()?, parts.next()?.to_owned());
                let call = calls.get_mut(depth)?;
                if !call.alive.contains(&variable) {
                    call.alive.push(variable.clone());
                }
                let value = parts.next().and_then(|json| serde_json::from_str(json).ok());
                self.change(Name { depth, function: call.function.clone(), variable }, value);
            }
            ">" => calls.push(Call { function: rest.to_owned(), line: 0, alive: Vec::new() }),
            "<" | "^" if calls.len() > 1 => {
                let Call { function, alive, .. } = calls.pop()?;
                if self.begin_turn(calls) {
                    for variable in alive {
                        self.change(Name { depth: calls.len(), function: function.clone(), variable }, None);
                    }
                }
            }
            "<" | "^" => {}
            "." => self.is_whole = true,
            _ => return None,
        }
        Some(())
    }

    /// No line has a turn when `main` returns.
    fn begin_turn(&mut self, calls: &[Call]) -> bool {
        let mut lines = calls.iter().rev().map(|call| call.line);
        let (line, caller) = (lines.next().unwrap_or(0), lines.next().unwrap_or(0));
        self.turns.extend((line > 0).then(|| Turn { line, depth: calls.len() - 1, caller }));
        line > 0
    }

    fn change(&mut self, name: Name, value: Option<Value>) {
        let step = self.last_step();
        self.variables.entry(name).or_default().push((step, value));
    }

    /// Whether it goes on to the program's end, or to its crash.
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The number of the last step.
    pub fn last_step(&self) -> usize {
        self.turns.len().saturating_sub(1)
    }

    /// The line (from 1) that ran in a step.
    pub fn line(&self, step: usize) -> Option<usize> {
        self.turns.get(step).map(|turn| turn.line)
    }

    /// The running function's variables and then the globals, once a step has run.
    pub fn variables(&self, step: usize) -> Vec<Shown> {
        let depth = self.turns.get(step).map_or(0, |turn| turn.depth);
        let at_depth = |depth| self.variables.iter().filter(move |(name, _)| name.depth == depth);
        let in_scope = at_depth(depth).chain(at_depth(0).filter(|_| depth > 0));
        let shown = in_scope.filter_map(|(name, changes)| {
            let (changed_at, value) = latest(changes, step)?;
            let json = value.as_ref()?.to_string();
            let cut = json.char_indices().nth(LONGEST_SHOWN).map(|(end, _)| format!("{}…", &json[..end]));
            Some(Shown { name: name.variable.clone(), value: cut.unwrap_or(json), is_changed: *changed_at == step })
        });
        shown.collect()
    }

    /// Each line that ran in these steps, once.
    pub(crate) fn lines(&self, steps: Range<usize>) -> BTreeSet<usize> {
        steps.map_while(|step| self.line(step)).collect()
    }

    pub(crate) fn has_gone(&self, name: &Name, step: usize) -> bool {
        self.variables.get(name).and_then(|changes| latest(changes, step)).is_some_and(|(_, value)| value.is_none())
    }

    pub(crate) fn value(&self, name: &Name, step: usize) -> Option<&Value> {
        latest(self.variables.get(name)?, step)?.1.as_ref()
    }
}

/// The last of the entries, which are in order, that is not after `step`.
pub(crate) fn latest<T>(entries: &[(usize, T)], step: usize) -> Option<&(usize, T)> {
    entries[..entries.partition_point(|(at, _)| *at <= step)].last()
}
