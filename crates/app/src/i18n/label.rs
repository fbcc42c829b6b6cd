//! The fixed labels of controls and headings.

use super::Text;

// The frame of the page
pub const NAME: Text = Text("Dolligi", "돌리기");
pub const TITLE: Text = Text("Dolligi: gears and disks, one turn at a time", "돌리기: 톱니바퀴와 원판을 한 칸씩");
pub const TAGLINE: Text = Text("Gears and disks, one turn at a time", "톱니바퀴와 원판을 한 칸씩");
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
pub const ANSWER: Text = Text("Answer", "정답");
pub const SCORE_NOW: Text = Text("Score now", "현재 점수");
pub const COUNT_NOW: Text = Text("S on top now", "현재 12시가 S극");
pub const SUM_NOW: Text = Text("Sum now", "현재 합");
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
pub const RIGHT_RULE: Text = Text("True rules", "올바른 규칙");
pub const STOP_COMPARING: Text = Text("Stop comparing", "비교 끝내기");
pub const CRASHED: Text = Text("Crashed", "런타임 에러");

// The input
pub const INPUT: Text = Text("Input", "입력");
pub const INPUT_HINT: Text = Text("Paste the problem's input here", "여기에 문제 입력을 붙여 넣으세요");
pub const FOLDED: Text = Text(
    "The text is long, so it is folded away. Click to see it.",
    "내용이 길어서 접어 두었습니다. 누르면 펼쳐집니다.",
);
pub const PROBLEM: Text = Text("Problem", "문제");
pub const CASE: Text = Text("Case", "케이스");
pub const DETECTED: Text = Text("Detected", "자동 인식");
pub const CHOSEN: Text = Text("Chosen", "직접 선택");
pub const DETECT_AGAIN: Text = Text("Detect the problem", "문제 자동 인식");
pub const EXAMPLES: Text = Text("Examples", "예제");
pub const RANDOM: Text = Text("Random", "무작위");
pub const OPEN_FILE: Text = Text("Open a file", "파일 열기");
pub const UNDO: Text = Text("Undo", "실행 취소");
pub const REDO: Text = Text("Redo", "다시 실행");
pub const BACK_TO_DRAFT: Text = Text("Back to my draft", "작성하던 입력으로 돌아가기");
pub const RESTORE_EARLIER: Text = Text("Restore the earlier draft", "이전에 작성하던 입력 복원");

// The tabs
pub const TOOLS: Text = Text("Tools", "도구");
pub const TAB_COMMANDS: Text = Text("Commands", "명령");
pub const TAB_ARRAY: Text = Text("Array", "배열");
pub const TAB_RULES: Text = Text("Rules", "규칙");
pub const TAB_EDIT: Text = Text("Edit", "편집");
pub const TAB_ANSWER: Text = Text("Wrong answer", "오답 진단");
pub const TAB_TRACE: Text = Text("Debug prints", "디버그 출력");
pub const TAB_CODE: Text = Text("Run my code", "내 코드 실행");
pub const NEEDS_INPUT: Text = Text("This needs an input that can be read.", "읽을 수 있는 입력이 있어야 합니다.");
pub const NO_COMMANDS: Text = Text("There are no commands.", "명령이 없습니다.");
pub const EARLIER_ROWS: Text = Text("Earlier rows", "이전 행");
pub const LATER_ROWS: Text = Text("Later rows", "다음 행");
pub const EARLIER_COLUMNS: Text = Text("Earlier columns", "이전 열");
pub const LATER_COLUMNS: Text = Text("Later columns", "다음 열");
pub const ARRAY_HINT: Text = Text(
    "Indices count from 0. Underlined cells changed in this phase.",
    "인덱스는 0부터 셉니다. 밑줄은 이번 단계에서 바뀐 칸입니다.",
);
pub const COPY_ROWS: Text = Text("Copy rows", "행 복사");
pub const COPY_PYTHON: Text = Text("Python list", "Python 리스트");
pub const COPY_CPP: Text = Text("C++ initialiser", "C++ 초기화");
pub const OUTLINE: Text = Text("The algorithm", "알고리즘");
pub const SCAN: Text = Text("Right, then left", "오른쪽, 왼쪽 순서로");
pub const BREADTH_FIRST: Text = Text("Breadth-first", "BFS");
pub const QUEUE: Text = Text("Queue", "큐");
pub const EDIT_GEARS_HINT: Text = Text(
    "Click a tooth to flip it. Drag a gear round, or use its arrows, to add a command.",
    "톱니를 누르면 극이 바뀝니다. 톱니바퀴를 끌어 돌리거나 화살표를 누르면 명령이 추가됩니다.",
);
pub const EDIT_DISKS_HINT: Text = Text(
    "Click a number to change it. Drag a disk round, or use its arrows, to add a command.",
    "수를 눌러 고칠 수 있습니다. 원판을 끌어 돌리거나 화살표를 누르면 명령이 추가됩니다.",
);
pub const STARTING_STATE: Text = Text("Starting state", "처음 상태");
pub const ADD_GEAR: Text = Text("Add a gear", "톱니바퀴 추가");
pub const ADD_DISK: Text = Text("Add a disk", "원판 추가");
pub const ADD_POSITION: Text = Text("Add a position", "칸 추가");

// Diagnosis
pub const MY_ANSWER: Text =
    Text("What did your program print for this input?", "이 입력에서 내 프로그램은 무엇을 출력했나요?");
pub const MY_ANSWER_HINT: Text =
    Text("A number, the word crash, or a test pack's block", "출력한 수, crash, 또는 테스트 팩의 출력 묶음");
pub const LOOK_FOR: Text = Text("Look for:", "확인할 곳:");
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
    "입력마다 꼭 필요한 규칙만 씁니다. 뒤의 항목은 앞의 규칙에 기대므로, 처음 틀린 항목부터 살펴보세요.",
);
pub const PROBE_RIGHT: Text = Text("right", "맞음");
pub const PROBE_WRONG: Text = Text("wrong", "틀림");
pub const PACK: Text = Text("Test pack for any language", "모든 언어용 테스트 팩");
pub const PACK_HINT: Text = Text(
    "Inputs, outputs and a script that runs your program on them. Paste the block it prints into the Wrong answer tab.",
    "입출력 파일과 실행 스크립트가 들어 있습니다. 스크립트가 보여 주는 출력 묶음을 오답 진단 탭에 붙여 넣으세요.",
);
pub const DOWNLOAD_PACK: Text = Text("Download the test pack", "테스트 팩 내려받기");
pub const MY_TRACE: Text =
    Text("Paste what your program printed after each command.", "명령마다 출력한 상태를 붙여 넣으세요.");
pub const PRINT_HINT: Text = Text(
    "Print the state at the end of each command, like this:",
    "명령 하나가 끝날 때마다 이렇게 상태를 출력해 보세요.",
);
pub const YOURS: Text = Text("Yours", "내 출력");
pub const EXPECTED: Text = Text("Expected", "정답");
pub const GO_THERE: Text = Text("Go to that command", "그 명령으로 이동");

// Running code
pub const CODE: Text = Text("Your solution, as you would submit it", "제출할 코드 그대로");
pub const CODE_HINT: Text = Text("Python, JavaScript or C++", "Python, JavaScript, C++");
pub const LANGUAGE: Text = Text("Language", "언어");
pub const RUN: Text = Text("Run", "실행");
pub const STOP: Text = Text("Stop", "중지");
pub const RETRY: Text = Text("Try again", "다시 시도");
pub const USE_PACK: Text = Text(
    "Java and other languages cannot run in the page. Use the test pack below.",
    "Java 등 다른 언어는 페이지에서 실행할 수 없습니다. 아래 테스트 팩을 쓰세요.",
);
pub const CONTAINED: Text = Text(
    "Your code runs only when you press Run, cut off from this page and the network.",
    "코드는 실행을 눌렀을 때만, 이 페이지와 네트워크로부터 격리된 곳에서 돌아갑니다.",
);

// Sharing
pub const SHARE: Text = Text("Share", "공유");
pub const LINK: Text = Text("Link to this moment", "지금 이 장면의 링크");
pub const EMBED: Text = Text("Embed in a blog", "블로그에 넣기");
pub const PICTURES: Text = Text("Pictures", "그림으로 저장");
pub const RANGE: Text = Text("Commands for the GIF and the embed", "GIF와 임베드에 담을 명령");
pub const WHOLE_RUN: Text = Text("All", "전체");
pub const THIS_COMMAND: Text = Text("This one", "지금 명령");
pub const FIRST_COMMAND: Text = Text("First command", "첫 명령");
pub const LAST_COMMAND: Text = Text("Last command", "마지막 명령");
pub const CAPTIONS: Text = Text("With captions", "설명 문장 포함");
pub const CANCEL: Text = Text("Cancel", "취소");
pub const EXPORT_FAILED: Text =
    Text("The picture could not be made. Try fewer commands.", "그림을 만들지 못했습니다. 명령 수를 줄여 보세요.");
