//! One write, as the store gets it and as the other tabs hear of it.

use serde::{Deserialize, Serialize};

use super::{Id, Item};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Address {
    Solution(Id),
    Version { solution: Id, version: Id },
    Draft(Id),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Put(Item),
    /// A solution takes its versions with it.
    Remove(Address),
}

impl Item {
    pub fn address(&self) -> Address {
        match self {
            Self::Solution(solution) => Address::Solution(solution.cover.id.clone()),
            Self::Draft(draft) => Address::Draft(draft.cover.id.clone()),
            Self::Version(version) => {
                Address::Version { solution: version.solution.clone(), version: version.id.clone() }
            }
        }
    }
}

impl Change {
    pub fn address(&self) -> Address {
        match self {
            Self::Put(item) => item.address(),
            Self::Remove(address) => address.clone(),
        }
    }
}
