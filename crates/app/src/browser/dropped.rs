//! The files of a drop, with those inside dropped folders.

use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

use super::files;

/// A folder is searched until more than `most` files are found. Hidden ones in it are left out.
///
/// Call this during the event: afterwards the browser tells nothing more.
pub fn files(transfer: &DataTransfer, most: usize) -> impl Future<Output = Vec<File>> + use<> {
    let listed = files::listed(transfer.files());
    let items = transfer.items();
    let entries: Vec<FileSystemEntry> =
        (0..items.length()).filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?).collect();
    async move { if entries.iter().any(FileSystemEntry::is_directory) { search(entries, most).await } else { listed } }
}

async fn search(mut entries: Vec<FileSystemEntry>, most: usize) -> Vec<File> {
    let mut found = Vec::new();
    while let Some(entry) = entries.pop()
        && found.len() <= most
    {
        if entry.is_directory() {
            let children = children(entry.unchecked_ref()).await;
            entries.extend(children.into_iter().filter(|child| !child.name().starts_with('.')));
        } else {
            found.extend(file(entry.unchecked_ref()).await);
        }
    }
    found.sort_by_key(File::name);
    found
}

async fn file(entry: &FileSystemFileEntry) -> Option<File> {
    let file = Promise::new(&mut |resolve, reject| entry.file_with_callback_and_callback(&resolve, &reject));
    JsFuture::from(file).await.ok().map(JsCast::unchecked_into)
}

/// The browser gives them a batch at a time, and then an empty one.
async fn children(folder: &FileSystemDirectoryEntry) -> Vec<FileSystemEntry> {
    let reader = folder.create_reader();
    let mut children = Vec::new();
    loop {
        let batch = Promise::new(&mut |resolve, reject| {
            _ = reader.read_entries_with_callback_and_callback(&resolve, &reject);
        });
        let batch: Array = JsFuture::from(batch).await.map(JsCast::unchecked_into).unwrap_or_default();
        if batch.length() == 0 {
            return children;
        }
        children.extend(batch.iter().map(JsCast::unchecked_into));
    }
}
