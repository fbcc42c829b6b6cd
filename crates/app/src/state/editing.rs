//! Changing the case on stage without typing.

use dolligi_core::machine::Machine;
use dolligi_core::{Edit, Input, Moment, Problem, paste};

use super::{Content, Document, Origin, Playback, State};
use crate::remark::Remark;

impl State {
    pub(super) fn edit(&mut self, edit: Edit) {
        let Some((entry, index)) = self.on_stage() else { return };
        let mut edited = match entry.input.edited(index, edit) {
            Ok(edited) => edited,
            Err(limit) => return self.remarks = vec![Remark::Refused(limit)],
        };
        if self.document.was_four_gears {
            edited = as_four_gears(&edited).unwrap_or(edited);
        }
        let change = match (entry.input.problem(), edited.problem()) {
            (Problem::Gears, Problem::GearsMany) => Some(Remark::BecameGearsMany),
            (Problem::GearsMany, Problem::Gears) => Some(Remark::BecameGearsAgain),
            _ => None,
        };
        let [before, after] = [&*entry.input, &edited].map(|input| input.cases()[index].commands().len());
        let mut document = Document {
            text: entry.pasted.rewrite(&self.document.text, &edited).into(),
            origin: Origin::User,
            ..self.document.clone()
        };
        if let Some(change) = change {
            document.chosen = None;
            document.suggested = None;
            document.was_four_gears = change == Remark::BecameGearsMany;
        }
        let content = Content::read(&document);
        self.history.record(&self.document, None);
        self.show(document, content, self.wanted_case);
        self.keep_draft();
        self.remarks.extend(change);
        let animated = |moment| Playback { moment, moving: true, playing: false };
        match edit {
            Edit::RemoveRow(_) if after < before => self.remarks.push(Remark::DroppedCommands(before - after)),
            Edit::Append(_) => {
                let turning = match self.problem().machine() {
                    Machine::Gears => Moment::after(after),
                    Machine::Disks => Moment { step: before, phase: 1 },
                };
                self.play(animated(turning));
            }
            Edit::Replace(command, _) => self.play(Playback::paused(Moment::after(command + 1))),
            _ => {}
        }
    }
}

fn as_four_gears(input: &Input) -> Option<Input> {
    let text = input.to_string();
    Some(paste::read(text.strip_prefix("4\n")?, Some(Problem::Gears)).ok()?.inputs.pop()?.input)
}
