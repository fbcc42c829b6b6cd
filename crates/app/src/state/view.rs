//! Which part of the page is open.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum View {
    Problem,
    Watch,
    Debug(Material),
}

/// What the user has brought to debug.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Material {
    Code,
    Output,
    Prints,
}

/// Which half of the view of code a phone shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Page {
    Editor,
    Report,
}
