//! What the rest of the page asks about the solution on the desk.

use std::rc::Rc;

use super::desk::Program;
use crate::library::Solution;
use crate::starters;
use crate::state::State;

impl State {
    pub fn program(&self) -> Program {
        let language = self.desk.language();
        let problem = self.problem();
        // An untouched starter follows the problem and the language.
        let code = if starters::is_starter(&self.desk.code) {
            starters::starter(language, problem).into()
        } else {
            self.desk.code.clone()
        };
        Program { code, language, problem }
    }

    /// `None` until it has code.
    pub fn open_solution(&self) -> Option<Rc<Solution>> {
        self.library.solution(&self.desk.id).cloned()
    }
}
