//! Saves all solutions to a file, and brings such a file back.

use std::rc::Rc;

use web_sys::File;
use yew::Callback;

use super::Librarian;
use crate::browser::files::{self, BlobUrl};
use crate::library::Library;
use crate::library::backup::{self, Backup, BackupError};
use crate::state::{Action, News};

const FILE_NAME: &str = "dolligi-solutions.json";

pub async fn save_backup(librarian: Rc<Librarian>, library: Library, dispatch: Callback<Action>) {
    let download = |library: Library| {
        BlobUrl::of_bytes(backup::write(&library).as_bytes(), "application/json")?.download(FILE_NAME)
    };
    if !matches!(librarian.completed(library).await.map(download), Some(Ok(()))) {
        dispatch.emit(Action::Tell(News::NotBackedUp));
    }
}

pub async fn restore_backup(file: File, dispatch: Callback<Action>) {
    dispatch.emit(match read(file).await {
        Ok(backup) => Action::RestoreBackup(Rc::new(backup)),
        Err(error) => Action::Tell(News::NotRestored(error)),
    });
}

async fn read(file: File) -> Result<Backup, BackupError> {
    if file.size() as usize > backup::MAX_BYTES {
        return Err(BackupError::TooLarge);
    }
    backup::read(&files::text_of(file).await.ok_or(BackupError::Unreadable)?)
}
