//! What every problem's reader is made of: tokens, a cursor over them, and the errors.

pub(crate) mod cursor;
mod error;
pub(crate) mod lexer;
mod span;
pub(crate) mod token;

pub use error::{Cause, Part, ReadError};
pub use span::Span;
