//! The user's solutions and inputs: their names, their lists, and news of them.

use dolligi_core::judge::{MAX_CODE_BYTES, Verdict};

use super::{Lang, Text, terms, verdicts};
use crate::library::backup::{self, BackupError, Restored};
use crate::library::{Draft, FileTrouble, Sentence, Solution, Standing};

pub const MY_SOLUTIONS: Text = Text("My solutions", "내 풀이");
pub const NEW_SOLUTION: Text = Text("New solution", "새 풀이");
pub const NO_SOLUTIONS: Text =
    Text("Code that you paste or open is kept here.", "붙여 넣거나 연 코드가 여기에 보관됩니다.");
pub const OPEN_FILES: Text = Text("Open code files and run them", "코드 파일을 열어 채점하기");
pub const SAVE_ALL: Text = Text("Save all to a file", "모두 파일로 저장");
pub const BRING_BACK: Text = Text("Bring a file back", "파일에서 가져오기");
pub const KEPT_HERE: Text = Text(
    "Kept in this browser only. Nothing is removed unless you delete it, or the browser's data is cleared.",
    "이 브라우저에만 보관합니다. 직접 삭제하거나 브라우저 데이터가 지워지지 않는 한 없어지지 않습니다.",
);
pub const NAME: Text = Text("Name", "이름");
pub const RESTORE: Text = Text("Restore", "복원");
pub const DISCARD: Text = Text("Delete for good", "영구 삭제");
pub const NOT_RUN: Text = Text("Not run", "채점 전");
pub const NO_VERDICT: Text = Text("No verdict", "결과 없음");
pub const BEING_JUDGED: Text = Text("Running…", "채점 중…");
pub const WAITING: Text = Text("Waiting for the other files…", "다른 파일의 채점을 기다리는 중…");
pub const OPEN_IT: Text = Text("Open that one", "그 풀이 열기");
pub const DISMISS: Text = Text("Dismiss", "알림 닫기");

pub const ATTEMPTS: Text = Text("Attempts", "채점 기록");
pub const NO_ATTEMPTS: Text =
    Text("Each version that you run is kept here.", "채점한 코드가 버전마다 여기에 남습니다.");
pub const BEFORE_REPLACING: Text = Text("Before it was replaced", "덮어쓰기 전");
pub const WHILE_EDITING: Text = Text("While editing", "편집 중");
pub const IN_EDITOR: Text = Text("In the editor", "지금 코드");
pub const COMPARE: Text = Text("Compare", "비교");
pub const CHANGES_SINCE: Text = Text("From this version to the present code", "이 버전에서 지금 코드까지 바뀐 부분");
pub const SHOW_MORE: Text = Text("Show more", "더 보기");

pub const PAGES: Text = Text("Page", "화면");
pub const EDITOR_PAGE: Text = Text("Edit", "편집");
pub const REPORT_PAGE: Text = Text("Result", "결과");
pub const TRY_BRIEFLY: Text = Text("Try", "실행");
pub const EDITOR_WIDTH: Text = Text("Width of the editor", "편집기 너비");

pub const CODE_CHANGED: Text = Text(
    "This result is about the earlier code. Run to check your change.",
    "고치기 전 코드의 결과입니다. 다시 채점해서 확인해 보세요.",
);
pub const OTHER_PROBLEM: Text = Text("This result is for another problem.", "다른 문제로 채점한 결과입니다.");
pub const OTHER_LANGUAGE: Text = Text("This result is for another language.", "다른 언어로 채점한 결과입니다.");
pub const EARLIER_RUN: Text = Text(
    "The last result for this code. Run again for the whole report.",
    "이 코드를 마지막으로 채점한 결과입니다. 자세한 내용은 다시 채점하면 볼 수 있습니다.",
);

pub const NOT_SAVED: Text = Text(
    "Some of your work is not being saved: it is too large, or this browser's storage is full or blocked.",
    "작업한 내용 일부를 저장하지 못하고 있습니다. 내용이 너무 크거나, 브라우저 저장 공간이 가득 찼거나 막혀 있습니다.",
);
pub const NOT_BACKED_UP: Text = Text(
    "No file was made, since the browser's storage could not be read.",
    "브라우저 저장소를 읽지 못해 파일을 만들지 못했습니다.",
);

impl Sentence {
    pub fn new(say: impl Fn(Lang) -> String) -> Self {
        Self { en: say(Lang::English), ko: say(Lang::Korean) }
    }

    pub fn if_any(say: impl Fn(Lang) -> Option<String>) -> Option<Self> {
        Some(Self { en: say(Lang::English)?, ko: say(Lang::Korean)? })
    }

    pub fn in_lang(&self, lang: Lang) -> &str {
        match lang {
            Lang::English => &self.en,
            Lang::Korean => &self.ko,
        }
    }
}

/// The number is left out for the first of a name.
pub fn solution_name(lang: Lang, solution: &Solution) -> String {
    let number = solution.cover.number;
    let problem = terms::problem_name(lang, solution.problem);
    match &solution.cover.name {
        Some(name) => numbered(name, number),
        None => say!(lang, "{problem} solution {number}", "{problem} 풀이 {number}"),
    }
}

pub fn draft_name(lang: Lang, draft: &Draft) -> String {
    let number = draft.cover.number;
    match &draft.cover.name {
        Some(name) => numbered(name, number),
        None => say!(lang, "Input {number}", "입력 {number}"),
    }
}

fn numbered(name: &str, number: u32) -> String {
    if number > 1 { format!("{name} ({number})") } else { name.to_owned() }
}

pub fn standing(standing: Standing) -> Text {
    match standing.verdict {
        Verdict::Passed if standing.has_blocker => Text("Not ready to submit", "제출 전 수정 필요"),
        verdict => verdicts::name(verdict),
    }
}

pub fn attempt(lang: Lang, number: usize) -> String {
    say!(lang, "Attempt {number}", "{number}번째 채점")
}

pub fn saved_while_editing(lang: Lang, count: usize) -> String {
    say!(lang, "Saved while editing ({count})", "편집 중 자동 저장 ({count})")
}

pub fn deleted_ones(lang: Lang, count: usize) -> String {
    say!(lang, "Deleted ({count})", "휴지통 ({count})")
}

pub fn rename(lang: Lang, name: &str) -> String {
    say!(lang, "Rename {name}", "{name} 이름 바꾸기")
}

pub fn delete(lang: Lang, name: &str) -> String {
    say!(lang, "Delete {name}", "{name} 삭제")
}

pub fn deleted(lang: Lang, name: &str) -> String {
    say!(lang, "Deleted “{name}”.", "‘{name}’ 항목을 삭제했습니다.")
}

pub const MOVED_TO_INPUT: Text = Text(
    "That is an input, not code, so it went to the Input box. Your code is as it was.",
    "코드가 아니라 입력이어서 입력 칸에 넣었습니다. 코드는 그대로입니다.",
);

pub fn kept_both(lang: Lang, earlier: &str) -> String {
    say!(
        lang,
        "This is another program, so it became a new solution. “{earlier}” is kept.",
        "다른 프로그램이라 새 풀이로 만들었습니다. ‘{earlier}’도 그대로 있습니다."
    )
}

pub fn forked(lang: Lang, original: &str) -> String {
    say!(
        lang,
        "Another tab changed “{original}”, so your text here went into a copy. Both are kept.",
        "다른 탭에서 ‘{original}’의 코드를 고쳐서, 이 탭의 코드는 사본에 담았습니다. 둘 다 보관됩니다."
    )
}

pub fn evicted(lang: Lang, outputs: usize, prints: usize) -> String {
    say!(
        lang,
        "Your oldest pasted output or prints were removed to make room: the last {outputs} outputs and {prints} sets of prints are kept, and one large one of each. Solutions and inputs are never removed.",
        "붙여 넣은 출력이나 로그 중 가장 오래된 것을 지웠습니다. 출력은 최근 {outputs}개, 로그는 최근 {prints}개, 큰 것은 하나씩만 보관합니다. 풀이와 입력은 지우지 않습니다."
    )
}

pub fn restored(lang: Lang, Restored { added, already_here }: Restored) -> String {
    say!(
        lang,
        "Solutions brought back: {added}. Already here: {already_here}. Nothing was overwritten.",
        "풀이 {added}개를 가져왔습니다. {already_here}개는 이미 있습니다. 덮어쓴 것은 없습니다."
    )
}

pub fn not_restored(lang: Lang, error: BackupError) -> String {
    let megabytes = backup::MAX_BYTES / 1_000_000;
    let cause = match error {
        BackupError::Foreign => {
            say!(lang, "This is not a file of saved solutions.", "풀이를 저장한 파일이 아닙니다.")
        }
        BackupError::Newer => say!(
            lang,
            "A newer Dolligi wrote this file. Reload the page to update it.",
            "더 새로운 버전에서 저장한 파일입니다. 페이지를 새로 고쳐 업데이트해 주세요."
        ),
        BackupError::CutShort { line } => {
            say!(lang, "The file is damaged: it breaks off at line {line}.", "파일이 {line}번째 줄에서 끊겨 있습니다.")
        }
        BackupError::Damaged { line, column } => say!(
            lang,
            "The file is damaged at line {line}, column {column}.",
            "파일의 {line}번째 줄 {column}번째 칸이 손상되었습니다."
        ),
        BackupError::TooLarge => {
            say!(lang, "The file is larger than {megabytes} MB.", "파일이 {megabytes} MB보다 큽니다.")
        }
        BackupError::Unreadable => say!(lang, "The file could not be read.", "파일을 읽지 못했습니다."),
    };
    say!(lang, "{cause} Nothing was changed.", "{cause} 바뀐 것은 없습니다.")
}

pub fn file_trouble(lang: Lang, name: &str, trouble: FileTrouble) -> String {
    let kilobytes = MAX_CODE_BYTES / 1024;
    let cause = match trouble {
        FileTrouble::TooLarge => {
            say!(lang, "not opened: it is larger than {kilobytes} KB.", "{kilobytes} KB보다 커서 열지 않았습니다.")
        }
        FileTrouble::Unreadable => say!(lang, "not opened: it could not be read.", "읽을 수 없어 열지 못했습니다."),
        FileTrouble::Empty => say!(lang, "not opened: it is empty.", "빈 파일이라 열지 않았습니다."),
        FileTrouble::NotText => say!(lang, "not opened: it is not text.", "텍스트 파일이 아니라서 열지 않았습니다."),
        FileTrouble::NotAProgram => {
            say!(lang, "not opened: it does not look like a program.", "코드로 보이지 않아 열지 않았습니다.")
        }
        FileTrouble::NotUtf8 => say!(
            lang,
            "it is not saved as UTF-8 (CP949, perhaps), so some characters show as �. That is harmless in a comment. Otherwise save it as UTF-8, or paste it.",
            "UTF-8 파일이 아니라서(CP949 등) 일부 글자가 �로 보입니다. 주석이라면 괜찮습니다. 아니라면 UTF-8로 저장하거나 코드를 붙여 넣어 주세요."
        ),
    };
    format!("{name}: {cause}")
}

pub fn too_many_files(lang: Lang, most: usize) -> String {
    say!(
        lang,
        "Nothing was opened: at most {most} files can be opened at once.",
        "파일이 너무 많아 열지 않았습니다. 한 번에 {most}개까지 열 수 있습니다."
    )
}
