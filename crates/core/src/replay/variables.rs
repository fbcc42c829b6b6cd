//! A recording's variables as the learner sees them: single values, and tables with the program's own indices.

use serde_json::Value;

use super::recording::{Changes, Recording, latest, shortened};

const LONGEST_VALUE: usize = 40;
const LONGEST_ENTRY: usize = 14;

/// A variable in scope, once a step has run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Watched {
    /// Its name in the code.
    pub name: String,
    /// What it holds.
    pub contents: Contents,
    /// Whether this step changed it.
    pub is_changed: bool,
}

/// What a variable holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// A number, a text or an empty list.
    Single(String),
    /// A list, a map or an object.
    Table(ValueTable),
}

/// A list is one row without a key, and a list of lists has a row for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValueTable {
    /// The indices or the fields within a row.
    pub columns: Vec<String>,
    /// The rows.
    pub rows: Vec<TableRow>,
    /// Whether unused rows or columns at the end were left out.
    pub is_trimmed: bool,
}

/// One row of a [`ValueTable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    /// Its index or its field.
    pub key: Option<String>,
    /// One for each column. `None` where this row is shorter than another.
    pub entries: Vec<Option<TableEntry>>,
}

/// One cell of a [`ValueTable`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableEntry {
    /// Its value, which may be cut short.
    pub text: String,
    /// Whether this step changed it.
    pub is_changed: bool,
}

impl Recording {
    /// The running function's variables and then the globals. A large array keeps `room` rows and columns, and any
    /// others that hold something.
    pub fn watched(&self, step: usize, room: (usize, usize)) -> Vec<Watched> {
        let watch = |(name, changes): (&str, &Changes)| {
            let (changed_at, value) = latest(changes, step)?;
            let value = value.as_ref()?;
            let earlier = if *changed_at == step { value_before(changes, step) } else { Some(value) };
            let contents = match table(value, earlier, room) {
                Some(table) => Contents::Table(table),
                None => Contents::Single(shortened(value.to_string(), LONGEST_VALUE)),
            };
            Some(Watched { name: name.to_owned(), contents, is_changed: *changed_at == step })
        };
        self.in_scope(step).filter_map(watch).collect()
    }

    /// The last step before this one that changed the part of a variable that `keys` lead to.
    pub fn change_before(&self, step: usize, name: &str, keys: &[String]) -> Option<usize> {
        let has_value = |changes: &Changes| latest(changes, step).is_some_and(|(_, value)| value.is_some());
        let (_, changes) = self.in_scope(step).find(|&(other, changes)| other == name && has_value(changes))?;
        let changes_the_part = |&(at, value): &(usize, Option<&Value>)| {
            let now = value.and_then(|value| part(value, keys));
            now.is_some() && now != value_before(changes, at).and_then(|value| part(value, keys))
        };
        let earlier = changes.iter().filter(|(at, _)| *at < step);
        earlier.map(|(at, value)| (*at, value.as_ref())).rfind(changes_the_part).map(|(at, _)| at)
    }

    fn in_scope(&self, step: usize) -> impl Iterator<Item = (&str, &Changes)> {
        let depth = self.depth(step).unwrap_or(0);
        let locals = self.variables.iter().filter(move |(variable, _)| depth > 0 && variable.depth == depth);
        let globals = self.variables.iter().filter(|(variable, _)| variable.depth == 0);
        locals.chain(globals).map(|(variable, changes)| (variable.name.as_str(), changes))
    }
}

fn value_before(changes: &Changes, step: usize) -> Option<&Value> {
    latest(changes, step.checked_sub(1)?)?.1.as_ref()
}

fn part<'a>(value: &'a Value, keys: &[String]) -> Option<&'a Value> {
    keys.iter().try_fold(value, |value, key| match value {
        Value::Array(items) => items.get(key.parse::<usize>().ok()?),
        _ => value.get(key),
    })
}

fn keys(value: &Value) -> Vec<String> {
    let mut keys: Vec<String> = match value {
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        Value::Object(fields) => fields.keys().cloned().collect(),
        _ => Vec::new(),
    };
    keys.sort_by_key(|key| key.parse::<i64>().ok());
    keys
}

fn table(value: &Value, earlier: Option<&Value>, (row_room, column_room): (usize, usize)) -> Option<ValueTable> {
    let outer = keys(value);
    let at = |keys: &[String]| part(value, keys);
    let row_of = |key: &String| at(std::slice::from_ref(key));
    let widest = outer.iter().filter_map(row_of).map(keys).max_by_key(Vec::len)?;
    // A first row that is only padding may be a plain 0, but an object with a list among its fields is no grid.
    let is_row = |key: &String| row_of(key).is_some_and(|row| row.is_array() || row.is_object() || is_unused(row));
    let is_grid = !widest.is_empty() && outer.iter().all(is_row);
    let (mut row_keys, mut columns, column_room) = if is_grid {
        (outer.iter().cloned().map(Some).collect(), widest, column_room)
    } else {
        (vec![None], outer.clone(), row_room.max(column_room))
    };

    let path = |row: &Option<String>, column: &String| -> Vec<String> { row.iter().chain([column]).cloned().collect() };
    let is_used = |row: &Option<String>, column: &String| at(&path(row, column)).is_some_and(|value| !is_unused(value));
    let last_row = row_keys.iter().rposition(|row| columns.iter().any(|column| is_used(row, column)));
    let last_column = columns.iter().rposition(|column| row_keys.iter().any(|row| is_used(row, column)));
    let kept_rows = last_row.map_or(0, |index| index + 1).max(row_room);
    let kept_columns = last_column.map_or(0, |index| index + 1).max(column_room);
    let is_trimmed = kept_rows < row_keys.len() || kept_columns < columns.len();
    row_keys.truncate(kept_rows);
    columns.truncate(kept_columns);

    let entry = |keys: Vec<String>| {
        let now = at(&keys)?;
        let is_changed = earlier.is_some_and(|earlier| part(earlier, &keys) != Some(now));
        Some(TableEntry { text: shortened(entry_text(now), LONGEST_ENTRY), is_changed })
    };
    let row = |key: Option<String>| {
        let entries = columns.iter().map(|column| entry(path(&key, column))).collect();
        TableRow { key, entries }
    };
    let rows = row_keys.into_iter().map(row).collect();
    Some(ValueTable { columns, rows, is_trimmed })
}

fn is_unused(value: &Value) -> bool {
    value.is_null() || *value == false || *value == 0 || *value == ""
}

fn entry_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUN: &str = "@1\n=0 a [[1,2,0,0],[3,4,0,0],[0,0,0,0],[0,0,0,0]]\n@2\n=0 a [[1,9,0,0],[3,4,0,0],[0,0,0,0],[0,0,0,0]]\n\
        @3\n=0 n 7\n=0 d {\"10\":\"x\",\"2\":\"y\"}\n@4\n=0 a [[1,8,0,0],[3,4,0,0],[0,0,0,0],[0,0,0,0]]\n@5\n.\n";

    fn drawn(step: usize) -> Vec<String> {
        let entry = |entry: &TableEntry| format!("{}{}", entry.text, if entry.is_changed { "!" } else { "" });
        let row = |row: &TableRow| row.entries.iter().flatten().map(entry).collect::<Vec<_>>().join(" ");
        let draw = |Watched { name, contents, .. }| match contents {
            Contents::Single(text) => format!("{name} = {text}"),
            Contents::Table(table) => {
                let rows: Vec<String> = table.rows.iter().map(row).collect();
                format!("{name}[{}] = {}", table.columns.join(" "), rows.join(" / "))
            }
        };
        Recording::read(RUN).watched(step, (2, 3)).into_iter().map(draw).collect()
    }

    #[test]
    fn a_table_has_the_used_part_of_an_array_with_the_changed_cell_marked() {
        assert_eq!(drawn(1), ["a[0 1 2] = 1 9! 0 / 3 4 0"]);
        assert_eq!(drawn(2), ["a[0 1 2] = 1 9 0 / 3 4 0", "d[2 10] = y x", "n = 7"]);
    }

    #[test]
    fn a_cell_leads_back_through_its_changes() {
        let recording = Recording::read(RUN);
        let before = |step, column: &str| recording.change_before(step, "a", &["0".to_owned(), column.to_owned()]);
        assert_eq!([4, 3, 1, 0].map(|step| before(step, "1")), [Some(3), Some(1), Some(0), None]);
        assert_eq!(before(4, "0"), Some(0));
    }
}
