//! Every word that the page says. Each message holds both languages side by side, so one
//! without its translation does not compile.
//!
//! In Korean a particle depends on how the number before it is spoken, so a fixed noun or
//! counter always stands between them (`3번 톱니바퀴가`).

/// Formats a message in the given language.
macro_rules! say {
    ($lang:expr, $english:literal, $korean:literal) => {
        match $lang {
            $crate::i18n::Lang::English => format!($english),
            $crate::i18n::Lang::Korean => format!($korean),
        }
    };
}

pub mod blockers;
pub mod chat;
pub mod code;
pub mod diagnosis;
pub mod faults;
pub mod findings;
pub mod fixes;
pub mod following;
pub mod label;
pub mod library;
pub mod machines;
pub mod mistakes;
pub mod narration;
mod phrases;
pub mod quiz;
pub mod reading;
pub mod report;
pub mod sharing;
pub mod statement;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod verdicts;
pub mod write_up;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

/// Where indices start. Gears and disks keep their names from 1, since commands use those.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Base {
    #[default]
    Zero,
    One,
}

impl Base {
    pub fn index(self, from_zero: usize) -> usize {
        match self {
            Self::Zero => from_zero,
            Self::One => from_zero + 1,
        }
    }
}

/// A fixed message: English, then Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Lang {
    pub fn code(self) -> &'static str {
        self.of(Text("en", "ko"))
    }

    /// From a language tag such as `ko-KR`.
    pub fn from_code(code: &str) -> Option<Self> {
        [Self::English, Self::Korean].into_iter().find(|lang| code.split('-').next() == Some(lang.code()))
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Korean } else { Self::English }
    }

    pub fn of(self, text: Text) -> &'static str {
        if self == Self::English { text.0 } else { text.1 }
    }
}
