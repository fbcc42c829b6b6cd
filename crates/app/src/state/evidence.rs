//! What the user's program printed. Each output and each set of prints is kept with its input, so
//! none is ever judged against another.

use std::rc::Rc;

use dolligi_core::{Input, pack};

use super::saved::{Key, Kind, Record};
use super::{State, Topic};

impl State {
    pub fn topic(&self) -> Topic {
        self.on_stage().map_or_else(|| Topic::none(self.problem()), |(entry, _)| entry.topic().clone())
    }

    /// A block names its own inputs, so it stays whatever is on stage.
    pub fn block(&self) -> Option<&Rc<Record>> {
        self.saved.get(Kind::Block, "")
    }

    pub fn output_on_stage(&self) -> Option<&Rc<Record>> {
        self.saved.get(Kind::Output, &self.topic().id)
    }

    /// What the output's field holds.
    pub fn output_text(&self) -> Rc<str> {
        self.block().or(self.output_on_stage()).map(|record| record.text.clone()).unwrap_or_default()
    }

    pub fn prints_text(&self) -> Rc<str> {
        self.saved.get(Kind::Prints, &self.topic().id).map(|record| record.text.clone()).unwrap_or_default()
    }

    /// The outputs or prints for this problem's other inputs, latest first.
    pub fn kept_for_other_inputs(&self, kind: Kind) -> Vec<(&str, &Rc<Record>)> {
        let on_stage = self.topic().id;
        let problem = self.problem();
        self.saved.all(kind).filter(|(id, record)| *id != on_stage && record.problem() == Some(problem)).collect()
    }

    pub(super) fn type_output(&mut self, text: Rc<str>) {
        self.compare(None);
        if pack::is_block(&text) {
            return self.saved.put(Key::new(Kind::Block, ""), Record::of(text));
        }
        if self.block().is_some() {
            self.saved.remove(Key::new(Kind::Block, ""));
        }
        let in_series = self.output_on_stage().is_some_and(|output| output.in_series);
        self.note(Kind::Output, &self.topic(), text, in_series);
    }

    pub(super) fn type_series_output(&mut self, input: &Input, text: Rc<str>) {
        self.note(Kind::Output, &Topic::of(input), text, true);
    }

    pub(super) fn type_prints(&mut self, text: Rc<str>) {
        self.compare(None);
        self.note(Kind::Prints, &self.topic(), text, false);
    }

    /// The diagnosis is taking the stage elsewhere, and must keep what it was drawn from.
    pub(super) fn add_output_to_series(&mut self) {
        if let Some(output) = self.output_on_stage().filter(|output| !output.in_series).cloned() {
            self.note(Kind::Output, &self.topic(), output.text.clone(), true);
        }
    }

    pub(super) fn resume_series(&mut self) {
        let others = self.kept_for_other_inputs(Kind::Output).into_iter().rev().filter(|(_, output)| output.in_series);
        let series: Vec<(Key, Record)> =
            others.map(|(id, output)| (Key::new(Kind::Output, id), (**output).clone())).collect();
        for (key, output) in series {
            self.saved.put(key, output);
        }
    }

    pub(super) fn forget_outputs(&mut self) {
        let others = self.kept_for_other_inputs(Kind::Output);
        let keys: Vec<Key> = others.into_iter().map(|(id, _)| Key::new(Kind::Output, id)).collect();
        for key in keys {
            self.saved.remove(key);
        }
        self.type_output(Rc::default());
    }

    fn note(&mut self, kind: Kind, topic: &Topic, text: Rc<str>, in_series: bool) {
        let key = Key::new(kind, &topic.id);
        if text.is_empty() {
            self.saved.remove(key);
        } else {
            self.saved.put(key, Record { in_series, ..topic.record(text) });
        }
    }
}
