//! The one form of everything in local storage. `docs/storage.md` defines it.

use std::rc::Rc;

use crc::{CRC_64_ECMA_182, Crc};
use dolligi_core::Problem;
use serde::{Deserialize, Serialize};

/// What a record is. The comments say what its id is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The setting's name.
    Setting,
    /// Only version 2 wrote this kind. The fingerprint of its text.
    Draft,
    /// Only version 2 wrote this kind. The problem's id.
    Code,
    /// Only version 2 wrote this kind, for code that other code displaced. The problem's id.
    EarlierCode,
    /// What a program printed. The fingerprint of the input.
    Output,
    /// The fingerprint of the input.
    Prints,
    /// A test pack's block. There is one, with no id.
    Block,
}

const KINDS: [(Kind, &str); 7] = [
    (Kind::Setting, "setting"),
    (Kind::Draft, "draft"),
    (Kind::Code, "code"),
    (Kind::EarlierCode, "earlier-code"),
    (Kind::Output, "output"),
    (Kind::Prints, "prints"),
    (Kind::Block, "block"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub kind: Kind,
    pub id: String,
}

impl Key {
    pub fn new(kind: Kind, id: &str) -> Self {
        Self { kind, id: id.to_owned() }
    }

    pub fn name(&self) -> String {
        let kind = KINDS.iter().find(|(kind, _)| *kind == self.kind).map_or("", |(_, name)| name);
        format!("{kind}.{}", self.id)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let (kind, id) = name.split_once('.')?;
        KINDS.iter().find(|(_, name)| *name == kind).map(|&(kind, _)| Self::new(kind, id))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Counts up with every write, so the highest is the latest.
    pub at: u32,
    pub text: Rc<str>,
    /// A draft's chosen problem, or the problem that an output or prints are for.
    pub problem: Option<String>,
    /// The input that an output or prints are for, unless it is large.
    pub input: Option<Rc<str>>,
    /// The language chosen for code.
    pub language: Option<String>,
    /// Whether an output still counts as evidence once its input has left the stage.
    pub in_series: bool,
}

impl Record {
    pub fn of(text: Rc<str>) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn problem(&self) -> Option<Problem> {
        Problem::from_id(self.problem.as_deref()?)
    }
}

pub fn fingerprint(text: &str) -> String {
    const CRC_64: Crc<u64> = Crc::<u64>::new(&CRC_64_ECMA_182);
    format!("{:016x}", CRC_64.checksum(text.as_bytes()))
}
