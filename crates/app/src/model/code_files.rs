//! Reads the files that the user opens as solutions.

use dolligi_core::judge::MAX_CODE_BYTES;
use web_sys::File;
use yew::Callback;

use crate::browser::files;
use crate::library::{CodeFile, FileTrouble};
use crate::state::{Action, Material, News, View};

/// More than this at once is likely the wrong folder, and would take an hour to judge.
pub const MOST_FILES: usize = 200;

/// Each file that is a program becomes a solution. The user is told of the others.
pub async fn open_code_files(files: Vec<File>, dispatch: Callback<Action>) {
    if files.len() > MOST_FILES {
        dispatch.emit(Action::Open(View::Debug(Material::Code)));
        return dispatch.emit(Action::Tell(News::TooManyFiles { most: MOST_FILES }));
    }
    let mut opened = Vec::new();
    let mut troubles = Vec::new();
    for file in files {
        let name = file.name();
        match read(file).await.and_then(|text| CodeFile::new(&name, &text)) {
            Ok(file) => {
                troubles.extend(file.has_lost_characters().then_some((name, FileTrouble::NotUtf8)));
                opened.push(file);
            }
            Err(trouble) => troubles.push((name, trouble)),
        }
    }
    dispatch.emit(Action::OpenCodeFiles(opened));
    if !troubles.is_empty() {
        dispatch.emit(Action::Tell(News::Files(troubles)));
    }
}

async fn read(file: File) -> Result<String, FileTrouble> {
    // UTF-16 takes two bytes for each of ours.
    if file.size() as usize / 2 > MAX_CODE_BYTES {
        return Err(FileTrouble::TooLarge);
    }
    files::text_of(file).await.ok_or(FileTrouble::Unreadable)
}
