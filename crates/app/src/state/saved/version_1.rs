//! Moves what the first release stored into records.

use std::rc::Rc;

use dolligi_core::{Problem, pack};
use serde_json::Value;

use super::{Key, Kind, Record, Saved, Store, fingerprint};
use crate::examples::Example;
use crate::state::{Content, Document, Topic};

const VERSION: u32 = 1;

pub(super) fn migrate(saved: &mut Saved, store: &mut impl Store) {
    let old: Vec<(&str, String)> =
        ["settings", "drafts", "work"].into_iter().filter_map(|name| Some((name, store.get(VERSION, name)?))).collect();
    if old.is_empty() {
        return;
    }
    let part = |wanted: &str| {
        let json = old.iter().find(|(name, _)| *name == wanted).map_or("", |(_, json)| json);
        serde_json::from_str(json).unwrap_or(Value::Null)
    };
    let records = records(&part("settings"), &part("drafts"), &part("work"));
    let mut added = Vec::new();
    for (key, record) in records {
        // A tab of the old release may have written since the last migration. Newer code is spared.
        let is_taken =
            key.kind == Kind::Code && saved.get(key.kind, &key.id).is_some_and(|code| code.text != record.text);
        let key = if is_taken { Key { kind: Kind::EarlierCode, ..key } } else { key };
        saved.put_without_pruning(key.clone(), record);
        added.push(key);
    }
    // The store may have no room for both forms at once.
    for (name, _) in &old {
        store.remove(VERSION, name);
    }
    saved.flush(store);
    if !saved.is_whole() {
        for key in added {
            store.remove(super::VERSION, &key.name());
        }
        for (name, json) in &old {
            store.set(VERSION, name, json);
        }
    }
}

/// Oldest first.
fn records(settings: &Value, drafts: &Value, work: &Value) -> Vec<(Key, Record)> {
    let mut records = Vec::new();
    for name in ["language", "theme", "speed", "repeat", "unrolled", "breadth_first"] {
        let text = match &settings[name] {
            Value::String(text) => text.clone(),
            Value::Bool(truth) => truth.to_string(),
            value => value.as_u64().map(|number| number.to_string()).unwrap_or_default(),
        };
        records.push((Key::new(Kind::Setting, name), Record::of(text.into())));
    }
    let text = |value: &Value| Rc::<str>::from(value.as_str().unwrap_or_default());
    let mut on_stage = Document::example(Example::of(Problem::Gears));
    for draft in [&drafts["earlier"], &drafts["current"]].into_iter().filter(|draft| draft.is_object()) {
        let problem = draft["problem"].as_str().map(str::to_owned);
        let record = Record { problem, ..Record::of(text(&draft["text"])) };
        on_stage = Document { text: record.text.clone(), chosen: record.problem(), ..Document::default() };
        records.push((Key::new(Kind::Draft, &fingerprint(&record.text)), record));
    }
    // The work belonged to whatever the page opened on.
    let content = Content::read(&on_stage);
    let problem =
        content.entries.first().map(|entry| entry.input.problem()).or(on_stage.chosen).unwrap_or(Problem::Gears);
    let topic = content.entries.first().map_or_else(|| Topic::none(problem), |entry| entry.topic().clone());
    let answer = text(&work["answer"]);
    records.extend([
        match pack::read_block(&answer) {
            Some(_) => (Key::new(Kind::Block, ""), Record::of(answer)),
            None => (Key::new(Kind::Output, &topic.id), topic.record(answer)),
        },
        (Key::new(Kind::Prints, &topic.id), topic.record(text(&work["prints"]))),
        (Key::new(Kind::Code, problem.id()), Record::of(text(&work["code"]))),
    ]);
    records.retain(|(_, record)| !record.text.is_empty());
    records
}
