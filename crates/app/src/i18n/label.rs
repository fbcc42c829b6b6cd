//! The fixed labels of controls and headings.

use super::Text;

// The frame of the page
pub const NAME: Text = Text("Dolligi", "돌리기");
pub const TITLE: Text = Text("Dolligi: gears and disks, one turn at a time", "돌리기: 톱니바퀴와 원판을 한 칸씩");
pub const MACHINE: Text = Text("Machine", "문제 종류");
pub const GEARS: Text = Text("Gears", "톱니바퀴");
pub const DISKS: Text = Text("Disks", "원판");
pub const VARIANT: Text = Text("The judge's problem", "채점 사이트의 문제");
pub const VIEWS: Text = Text("Views", "화면");
pub const VIEW_PROBLEM: Text = Text("Problem", "문제");
pub const VIEW_WATCH: Text = Text("Watch", "시각화");
pub const VIEW_DEBUG: Text = Text("Debug", "디버그");
pub const TAB_CODE: Text = Text("Code", "코드");
pub const TAB_OUTPUT: Text = Text("Output", "출력");
pub const TAB_PRINTS: Text = Text("Prints", "로그");
pub const REJECTED: Text = Text("Solution rejected?", "‘틀렸습니다’만 뜨나요?");
pub const REJECTED_OFFER: Text =
    Text("See where it goes wrong, and on which line.", "어느 명령, 몇 번째 줄에서 틀리는지 찾아 드립니다.");
pub const PASTE_SOLUTION: Text = Text("Paste my code", "내 코드 붙여 넣기");
pub const OTHER_LANGUAGE: Text = Text("한국어", "English");
pub const THEME: Text = Text("Switch between light and dark", "밝은 화면과 어두운 화면 전환");
pub const SHORTCUTS: Text = Text("Keyboard shortcuts", "단축키");
pub const CLOSE: Text = Text("Close", "닫기");
pub const COPY: Text = Text("Copy", "복사");
pub const COPIED: Text = Text("Copied", "복사됨");
pub const COPY_FAILED: Text = Text("Could not copy", "복사 실패");
pub const PRIVACY: Text =
    Text("Nothing you paste leaves this browser.", "붙여 넣은 내용은 이 브라우저 밖으로 나가지 않습니다.");
pub const LICENCES: Text = Text("Licences", "라이선스");
pub const OPEN_IN_APP: Text = Text("Open in Dolligi", "돌리기에서 열기");

// The stage and the player
pub const STAGE: Text = Text("Stage", "시뮬레이션");
pub const ANSWER: Text = Text("Final answer", "최종 답");
pub const INVITATION: Text = Text(
    "Paste a gears or disks input, or pick an example.",
    "톱니바퀴나 원판 문제의 입력을 붙여 넣거나 예제를 골라 보세요.",
);
pub const UNREADABLE: Text = Text("The input cannot be read yet.", "입력을 아직 읽을 수 없습니다.");
pub const WORKING: Text = Text("Working…", "계산 중…");
pub const DETAILS: Text = Text("Details", "자세히");
pub const PLAY: Text = Text("Play", "재생");
pub const PAUSE: Text = Text("Pause", "일시 정지");
pub const NEXT: Text = Text("Next phase", "다음 단계");
pub const PREVIOUS: Text = Text("Previous phase", "이전 단계");
pub const TO_START: Text = Text("Go to the start", "처음으로");
pub const TO_END: Text = Text("Go to the end", "끝으로");
pub const POSITION: Text = Text("Commands completed", "완료한 명령 수");
pub const SPEED: Text = Text("Speed", "속도");
pub const LOOP: Text = Text("Repeat", "반복 재생");
pub const ZOOM_IN: Text = Text("Zoom in", "확대");
pub const ZOOM_OUT: Text = Text("Zoom out", "축소");
pub const ZOOM_RESET: Text = Text("Reset the view", "화면에 맞추기");
pub const PAN: Text = Text("Move the view", "화면 이동");
pub const UNROLL: Text = Text("Unroll as a grid", "격자로 펼치기");
pub const LABELS: Text = Text("Labels", "표시");
pub const LABELS_PLAIN: Text = Text("Plain", "기본");
pub const LABELS_BITS: Text = Text("As in code", "코드의 값");
pub const LABELS_INDICES: Text = Text("Indices", "인덱스");
pub const COUNT_FROM_ONE: Text = Text("Index from 1", "인덱스 1부터");
pub const BREADTH_FIRST: Text = Text("Breadth-first", "BFS 순서로");
pub const TRUE_RUN: Text = Text("True run", "올바른 실행");
pub const MY_PRINTS: Text = Text("My prints", "내 로그");
pub const STOP_COMPARING: Text = Text("Stop comparing", "비교 끝내기");
pub const CRASHED: Text = Text("Crashed", "런타임 에러");

// The input
pub const INPUT: Text = Text("Input", "입력");
pub const INPUT_HINT: Text = Text("Paste the problem's input here", "여기에 문제 입력을 붙여 넣으세요");
pub const FOLDED: Text = Text(
    "The text is long, so it is folded away. Click to see it.",
    "내용이 길어서 접어 두었습니다. 누르면 펼쳐집니다.",
);
pub const TOO_LONG_FOR_A_LINE: Text =
    Text("Not pasted: this field takes at most 10 KB.", "붙여 넣지 않았습니다. 이 칸에는 10KB까지만 넣을 수 있습니다.");
pub const OUTPUT_TOO_LONG: Text = Text(
    "The output is over the limit of 4 MB. Paste only the answer.",
    "출력이 한도인 4 MB를 넘습니다. 답만 붙여 넣어 주세요.",
);
pub const HUGE: Text = Text(
    "The text is held, but is too long to show. Paste here to replace it.",
    "내용이 너무 길어 표시하지 않습니다. 여기에 붙여 넣으면 새 내용으로 바뀝니다.",
);
pub const MY_INPUTS: Text = Text("My inputs", "내 입력");
pub const TO_EDITOR: Text = Text("This is code: debug it", "코드네요. 디버그로 보내기");
pub const SHOW_EXAMPLE: Text = Text("Show an example of it", "이 문제의 예제 보기");
pub const CASE: Text = Text("Case", "케이스");
pub const DETECT_AGAIN: Text = Text("Detect the problem", "문제 자동 인식");
pub const EXAMPLES: Text = Text("Examples", "예제");
pub const RANDOM: Text = Text("Random", "무작위");
pub const OPEN_FILE: Text = Text("Open a file", "파일 열기");
pub const UNDO: Text = Text("Undo", "실행 취소");
pub const REDO: Text = Text("Redo", "다시 실행");

// The panels
pub const COMMANDS: Text = Text("Commands", "명령");
pub const LIST: Text = Text("List", "목록");
pub const EDIT: Text = Text("Edit", "편집");
pub const ARRAY: Text = Text("Array", "배열");
pub const GO_TO_COMMAND: Text = Text("Go to command", "명령 번호로 이동");
pub const COPY_ROWS: Text = Text("Copy rows", "텍스트로 복사");
pub const COPY_PYTHON: Text = Text("Python list", "Python 리스트로 복사");
pub const COPY_CPP: Text = Text("C++ array", "C++ 배열로 복사");
pub const NEEDS_INPUT: Text = Text("This needs an input that can be read.", "읽을 수 있는 입력이 있어야 합니다.");
pub const NO_COMMANDS: Text = Text("There are no commands.", "명령이 없습니다.");
pub const EARLIER_ROWS: Text = Text("Earlier rows", "이전 행");
pub const LATER_ROWS: Text = Text("Later rows", "다음 행");
pub const EARLIER_COLUMNS: Text = Text("Earlier columns", "이전 열");
pub const LATER_COLUMNS: Text = Text("Later columns", "다음 열");
pub const ARRAY_HINT: Text = Text("Underlined cells changed in this phase.", "밑줄은 이번 단계에서 바뀐 칸입니다.");
pub const OUTLINE: Text = Text("Hint: the algorithm", "힌트: 풀이 순서");
pub const STARTING_STATE: Text = Text("Starting state", "처음 상태");
pub const ADD_POSITION: Text = Text("Add a position", "칸 추가");

// Diagnosis
pub const MY_ANSWER: Text =
    Text("What did your program print for this input?", "이 입력에서 내 프로그램은 무엇을 출력했나요?");
pub const MY_ANSWER_HINT: Text =
    Text("A number, the word crash, or a test pack's block", "출력한 수, crash, 또는 테스트 팩의 실행 결과");
pub const OUTPUT_INVITATION: Text = Text(
    "Type what your program printed for the input on stage, and see which common mistakes would print the same.",
    "지금 입력에서 내 프로그램이 출력한 값을 적으면, 같은 값이 나오는 흔한 실수를 찾아 드립니다.",
);
pub const PRINTS_INVITATION: Text = Text(
    "Paste the states that your program printed for the input on stage, and see the first one that is wrong.",
    "지금 입력에서 내 프로그램이 찍은 상태를 붙여 넣으면, 처음 틀린 곳을 찾아 드립니다.",
);
pub const SET_ASIDE: Text = Text(
    "Your earlier outputs are set aside, since you may have changed the program.",
    "그사이 프로그램을 고쳤을 수 있어서 이전 출력은 진단에서 뺐습니다.",
);
pub const COUNT_AGAIN: Text = Text("Count them again", "다시 포함하기");
pub const EARLIER_OUTPUTS: Text = Text("Your outputs for other inputs", "다른 입력에서의 내 출력");
pub const NOT_COUNTED: Text = Text("not counted", "진단에서 제외");
pub const FORGET_OUTPUT: Text = Text("Forget this output", "이 출력 지우기");
pub const EARLIER_PRINTS: Text = Text("Your prints are kept with these inputs", "로그를 보관해 둔 다른 입력");
pub const PRINTS_FIT: Text = Text(
    "These common mistakes would print the same up to there. That is a fit, not a proof.",
    "아래 실수를 해도 여기까지 같은 로그가 나옵니다. 실제 원인은 다를 수 있습니다.",
);
pub const OTHER_LANGUAGES: Text = Text("My language cannot run here", "여기서 실행할 수 없는 언어라면");
pub const FAILED_PROBES: Text = Text("Small inputs that it gets wrong", "틀린 점검 항목");
pub const NOT_ON_STAGE: Text = Text("The counterexample is not on stage.", "지금 화면의 입력은 반례가 아닙니다.");
pub const PACK_HINT: Text = Text(
    "The test pack has inputs, outputs and a script that runs your program on them. Paste the block it prints under Output.",
    "테스트 팩에는 입출력 파일과 실행 스크립트가 들어 있습니다. 스크립트가 보여 주는 실행 결과를 ‘출력’ 화면에 붙여 넣으세요.",
);
pub const LOOK_FOR: Text = Text("Look for:", "확인해 볼 점:");
pub const COUNTEREXAMPLE: Text = Text("Counterexample", "반례");
pub const COMPARE_HERE: Text = Text("Compare here", "이 입력으로 비교");
pub const COMPARE_THERE: Text = Text("Compare on the counterexample", "반례로 비교");
pub const LOAD: Text = Text("Show on stage", "화면에 불러오기");
pub const ITS_OUTPUT: Text = Text("Your output for it", "이 입력에서의 내 출력");
pub const SUBMIT: Text = Text("Check", "확인");
pub const START_OVER: Text = Text("Start over", "처음부터 다시");
pub const GUIDE_START: Text =
    Text("No failing input? Run your program on this one.", "틀리는 입력을 못 찾았나요? 이 입력으로 돌려 보세요.");
pub const GUIDE_NEXT: Text =
    Text("Narrow it down: run your program on this input.", "범위를 좁혀 봅시다. 이 입력으로도 돌려 보세요.");
pub const PROBES: Text = Text("Check the rules one by one", "규칙을 하나씩 점검하기");
pub const PROBES_HINT: Text = Text(
    "Each tiny input needs as few rules as possible. Later ones rely on earlier ones, so start from the first failure.",
    "규칙 하나씩만 확인하는 작은 입력입니다. 뒤의 항목에는 앞의 규칙도 필요하니 처음 틀린 항목부터 살펴보세요.",
);
pub const PROBE_RIGHT: Text = Text("right", "맞음");
pub const PROBE_WRONG: Text = Text("wrong", "틀림");
pub const DOWNLOAD_PACK: Text = Text("Download the test pack", "테스트 팩 내려받기");
pub const MY_TRACE: Text =
    Text("Paste what your program printed after each command.", "명령마다 출력한 상태를 붙여 넣으세요.");
pub const PRINT_HINT: Text = Text(
    "Print the state at the end of each command, like this:",
    "명령 하나가 끝날 때마다 이렇게 상태를 출력해 보세요.",
);
pub const CRASHED_FIRST: Text = Text("(nothing: it crashed)", "(없음: 오류로 멈춤)");
pub const YOURS: Text = Text("Yours", "내 출력");
pub const EXPECTED: Text = Text("Expected", "정답");
pub const GO_THERE: Text = Text("Go to that command", "그 명령으로 이동");

// Running code
pub const CODE: Text = Text("Your solution, as you would submit it", "제출할 코드 그대로");
pub const MY_CODE: Text = Text("My code", "내 코드");
pub const CODE_HINT: Text = Text("Paste your solution, as you would submit it", "제출한 코드를 그대로 붙여 넣으세요");
pub const LOADING_EDITOR: Text = Text("Loading the editor…", "편집기를 불러오는 중…");
pub const STARTER: Text = Text("Start with code that reads the input", "입력만 읽는 코드로 시작하기");
pub const RUN: Text = Text("Run", "채점");
pub const TRY: Text = Text("Try on this input", "이 입력으로 실행");
pub const LEAVE_EDITOR: Text = Text("Leave the editor", "편집기에서 나가기");
pub const EDITOR_KEYS: Text = Text("Esc, Tab: leave the editor", "Esc, Tab: 편집기에서 나가기");
pub const CODE_INVITATION: Text = Text(
    "Run tests your code on over 1,000 inputs and puts the smallest failing one on stage. It runs in this browser, cut off from the page and the network.",
    "채점을 누르면 1,000개가 넘는 입력으로 검사해 가장 작은 반례를 보여 드립니다. 코드는 이 브라우저 안에서, 네트워크와 격리된 채로 실행됩니다.",
);
pub const LANGUAGE: Text = Text("Language", "언어");
pub const STOP: Text = Text("Stop", "중지");
pub const RELOAD: Text = Text("Reload", "새로 고침");
pub const RETRY: Text = Text("Try again", "다시 시도");

// Sharing
pub const SHARE: Text = Text("Share", "공유");
pub const LINK: Text = Text("Link to this moment", "지금 이 장면의 링크");
pub const EMBED: Text = Text("Embed in a blog", "블로그에 넣기");
pub const PICTURES: Text = Text("For a post", "글에 넣을 그림과 표");
pub const WHOLE_RUN: Text = Text("All", "전체");
pub const THIS_COMMAND: Text = Text("This one", "지금 명령");
pub const FIRST_COMMAND: Text = Text("First command", "첫 명령");
pub const LAST_COMMAND: Text = Text("Last command", "마지막 명령");
pub const CAPTIONS: Text = Text("With captions", "설명 문장 포함");
pub const CANCEL: Text = Text("Cancel", "취소");
pub const EXPORT_FAILED: Text = Text("The file could not be made.", "파일을 만들지 못했습니다.");
pub const SHEET: Text = Text("Every step on one sheet", "모든 단계를 한 장에");
pub const TABLE: Text = Text("Markdown table", "마크다운 표");
pub const COPY_PICTURE: Text = Text("Copy the picture", "그림 복사");
pub const VELOG: Text = Text(
    "velog drops iframes when a post is published. There, upload the PNG in place of this picture, and keep the link.",
    "velog는 글을 출간할 때 iframe을 지웁니다. 대신 아래 마크다운을 붙여 넣고, 그림 자리에 PNG를 올리세요.",
);

pub const LEGEND: Text = Text("Colours", "색 설명");
/// By the name of each colour in the drawings.
pub const COLOURS: [(&str, Text); 7] = [
    ("differs-rightly", Text("should be", "맞는 값")),
    ("differs", Text("differs", "다른 값")),
    ("mark", Text("teeth that differ", "서로 다른 톱니")),
    ("turning", Text("turned", "회전")),
    ("group-0", Text("equal neighbours", "인접한 같은 수")),
    ("up", Text("went up by 1", "1 증가")),
    ("down", Text("went down by 1", "1 감소")),
];
