//! All solutions as one file, and back.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Id, Item, Library, Solution, Version};

const FORMAT: &str = "dolligi-solutions";
const FORMAT_VERSION: u32 = 1;
/// The largest file that is read.
pub const MAX_BYTES: usize = 200_000_000;

#[derive(Serialize, Deserialize)]
struct Preamble {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    solutions: Vec<Rc<Solution>>,
    versions: Vec<Rc<Version>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is some other file.
    Foreign,
    /// A later release wrote it.
    Newer,
    /// It ends too early, at this line.
    CutShort {
        line: usize,
    },
    Damaged {
        line: usize,
        column: usize,
    },
    TooLarge,
    Unreadable,
}

/// What came of bringing a backup back, in numbers of solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: usize,
    pub already_here: usize,
}

/// `library` must hold the versions of every solution.
pub fn write(library: &Library) -> String {
    let solutions: Vec<_> = library.solutions().collect();
    let versions = solutions.iter().flat_map(|solution| library.versions(&solution.cover.id).to_vec()).collect();
    let backup = Backup { format: FORMAT.to_owned(), version: FORMAT_VERSION, solutions, versions };
    serde_json::to_string_pretty(&backup).unwrap_or_default()
}

pub fn read(text: &str) -> Result<Backup, BackupError> {
    if !text.contains(FORMAT) {
        return Err(BackupError::Foreign);
    }
    let preamble: Preamble = serde_json::from_str(text).map_err(damage)?;
    if preamble.format != FORMAT {
        return Err(BackupError::Foreign);
    }
    if preamble.version > FORMAT_VERSION {
        return Err(BackupError::Newer);
    }
    serde_json::from_str(text).map_err(damage)
}

fn damage(error: serde_json::Error) -> BackupError {
    if error.is_eof() {
        BackupError::CutShort { line: error.line() }
    } else {
        BackupError::Damaged { line: error.line(), column: error.column() }
    }
}

/// Never overwrites: a solution that differs from the one here comes back beside it.
pub fn restore(library: &mut Library, backup: &Backup) -> Restored {
    let mut versions: BTreeMap<&Id, Vec<&Rc<Version>>> = BTreeMap::new();
    for version in &backup.versions {
        versions.entry(&version.solution).or_default().push(version);
    }
    let mut restored = Restored::default();
    for solution in &backup.solutions {
        let Some(id) = free_id(library, solution) else {
            restored.already_here += 1;
            continue;
        };
        for &version in versions.get(&solution.cover.id).into_iter().flatten() {
            library.put(Item::Version(Rc::new(Version { solution: id.clone(), ..(**version).clone() })));
        }
        let mut copy = (**solution).clone();
        copy.cover.id = id;
        copy.cover.is_deleted = false;
        library.file_solution(copy);
        restored.added += 1;
    }
    restored
}

/// `None` if the library has this very solution, as its own or from an earlier restoring.
fn free_id(library: &Library, solution: &Solution) -> Option<Id> {
    let mut id = solution.cover.id.clone();
    while let Some(held) = library.solution(&id) {
        if !held.cover.is_deleted && held.cover.changed == solution.cover.changed && held.code == solution.code {
            return None;
        }
        id = Id::derived(&format!("{id}+"));
    }
    Some(id)
}
