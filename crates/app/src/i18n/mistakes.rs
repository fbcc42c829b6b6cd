//! What each wrong rule is, and where to look for it.

use dolligi_core::{Mistake, Suspect};

use super::{Lang, Text};

struct Wording {
    title: Text,
    explanation: Text,
    look_for: Text,
}

/// The title of a rule, or of both in a pair.
pub fn title(lang: Lang, suspect: Suspect) -> String {
    let titles = suspect.mistakes().map(|(mistake, _)| lang.of(describe(mistake).title));
    titles.collect::<Vec<_>>().join(" + ")
}

/// The explanation of a rule, or of both in a pair, with the form that fits.
pub fn explanation(lang: Lang, suspect: Suspect) -> String {
    let texts =
        suspect.mistakes().flat_map(|(mistake, index)| [Some(describe(mistake).explanation), form(mistake, index)]);
    texts.flatten().map(|text| lang.of(text)).collect::<Vec<_>>().join(" ")
}

pub fn look_for(lang: Lang, suspect: Suspect) -> String {
    suspect.mistakes().map(|(mistake, _)| lang.of(describe(mistake).look_for)).collect::<Vec<_>>().join(" ")
}

fn form(mistake: Mistake, index: usize) -> Option<Text> {
    Some(match (mistake, index) {
        (Mistake::DirectionNotReset, 0) => Text("Here the right side goes first.", "여기서는 오른쪽을 먼저 훑습니다."),
        (Mistake::DirectionNotReset, _) => Text("Here the left side goes first.", "여기서는 왼쪽을 먼저 훑습니다."),
        (Mistake::WrongContactTeeth, 0) => Text("Here they are 2 and 5.", "여기서는 2와 5입니다."),
        (Mistake::WrongContactTeeth, 1) => Text("Here they are 6 and 2.", "여기서는 6과 2입니다."),
        (Mistake::WrongContactTeeth, _) => Text("Here they are 3 and 7.", "여기서는 3과 7입니다."),
        (Mistake::EqualToAverageMoves, 0) => Text("Here it goes up.", "여기서는 1을 더합니다."),
        (Mistake::EqualToAverageMoves, _) => Text("Here it goes down.", "여기서는 1을 뺍니다."),
        _ => return None,
    })
}

fn describe(mistake: Mistake) -> Wording {
    let [title, explanation, look_for] = match mistake {
        Mistake::DriverTurnsFirst => [
            Text("The named gear turns too early", "지정한 톱니바퀴를 먼저 돌림"),
            Text(
                "The named gear turns before its contacts are compared. The true rule compares the state from before the command.",
                "지정한 톱니바퀴를 돌린 다음에 맞닿은 극을 비교합니다. 비교는 돌리기 전 상태로 해야 합니다.",
            ),
            Text(
                "A rotate call above the comparisons. Decide every direction first, then turn.",
                "비교하기 전에 회전 함수를 부르지 않는지 보세요. 방향을 모두 정한 뒤에 돌리세요.",
            ),
        ],
        Mistake::NeighbourTurnsEarly => [
            Text("Neighbours turn too early", "옆 톱니바퀴를 먼저 돌림"),
            Text(
                "Each neighbour turns before it is compared with the gear beyond it, so the wrong tooth is compared.",
                "옆 톱니바퀴를 돌린 뒤에 그 너머와 비교해서, 엉뚱한 톱니를 비교하게 됩니다.",
            ),
            Text(
                "A rotate call inside the loop, or before the recursive call.",
                "반복문 안이나 재귀 호출 전에 회전 함수를 부르지 않는지 보세요.",
            ),
        ],
        Mistake::NeighboursOnly => [
            Text("The chain ends at the neighbours", "바로 옆까지만 전달"),
            Text(
                "Only the gears beside the named one can turn. The turn should go on for as long as the poles differ.",
                "바로 옆 톱니바퀴만 돌립니다. 극이 다른 동안에는 회전이 계속 전달되어야 합니다.",
            ),
            Text(
                "An if where a loop or a recursive call belongs.",
                "반복문이나 재귀를 써야 할 곳에 if만 쓰지 않았는지 보세요.",
            ),
        ],
        Mistake::LeftSkipsRight => [
            Text("The left check skips the right one", "왼쪽 검사가 오른쪽 검사를 건너뜀"),
            Text(
                "The right neighbour turns only if the left one does, and the chain goes no further right.",
                "왼쪽이 돌 때만 오른쪽 이웃이 돌고, 그보다 오른쪽으로는 전달되지 않습니다.",
            ),
            Text(
                "A continue or return in the left check, with the right check below it.",
                "왼쪽 검사의 continue나 return이 그 아래 오른쪽 검사까지 건너뛰지 않는지 보세요.",
            ),
        ],
        Mistake::RightSkipsLeft => [
            Text("The right check skips the left one", "오른쪽 검사가 왼쪽 검사를 건너뜀"),
            Text(
                "The left neighbour turns only if the right one does, and the chain goes no further left.",
                "오른쪽이 돌 때만 왼쪽 이웃이 돌고, 그보다 왼쪽으로는 전달되지 않습니다.",
            ),
            Text(
                "A continue or return in the right check, with the left check below it.",
                "오른쪽 검사의 continue나 return이 그 아래 왼쪽 검사까지 건너뛰지 않는지 보세요.",
            ),
        ],
        Mistake::ChainDoesNotStop => [
            Text("The chain does not stop", "같은 극에서 멈추지 않음"),
            Text(
                "A gear beyond an equal pair still turns if its own contact differs. Nothing past the first equal pair may turn.",
                "같은 극을 만난 뒤에도, 그 너머에서 극이 다르면 돌립니다. 처음 같은 극을 만나면 그쪽은 끝입니다.",
            ),
            Text("A missing break where the poles are equal.", "극이 같을 때 break를 하는지 보세요."),
        ],
        Mistake::StaleDirections => [
            Text("Directions are not cleared", "방향 배열을 초기화하지 않음"),
            Text(
                "A gear that should rest repeats the turn it made in an earlier command.",
                "가만히 있어야 할 톱니바퀴가 앞선 명령의 회전을 되풀이합니다.",
            ),
            Text(
                "An array of directions made once, outside the loop over commands.",
                "방향 배열을 명령마다 초기화하는지 보세요.",
            ),
        ],
        Mistake::DirectionNotReset => [
            Text("The direction is not reset between sides", "반대쪽으로 갈 때 방향을 되돌리지 않음"),
            Text(
                "The second scan starts from the direction that the first ended with, not from the named gear's.",
                "한쪽을 훑고 난 방향 그대로 반대쪽을 훑습니다. 지정한 톱니바퀴의 방향에서 다시 시작해야 합니다.",
            ),
            Text(
                "One direction variable that both loops flip.",
                "두 반복문이 방향 변수 하나를 같이 쓰지 않는지 보세요.",
            ),
        ],
        Mistake::DirectionFlipsOnce => [
            Text("Directions do not alternate", "방향이 번갈아 바뀌지 않음"),
            Text(
                "Every driven gear turns against the named one. Each should turn against its own neighbour.",
                "전달받은 톱니바퀴가 모두 지정한 것의 반대로 돕니다. 바로 옆 톱니바퀴의 반대여야 합니다.",
            ),
            Text(
                "-d where the previous gear's direction belongs.",
                "바로 옆 톱니바퀴의 방향 대신 -d를 쓰지 않았는지 보세요.",
            ),
        ],
        Mistake::DirectionSwapped => [
            Text("Clockwise and counter-clockwise are swapped", "시계 방향과 반시계 방향이 뒤바뀜"),
            Text(
                "Clockwise shifts the row left. It should shift right: the last value moves to the front.",
                "시계 방향일 때 왼쪽으로 밉니다. 오른쪽으로 밀어서 마지막 값이 맨 앞에 와야 합니다.",
            ),
            Text(
                "The sign given to rotate. Clockwise is 1 for gears and 0 for disks.",
                "rotate에 넘기는 부호를 보세요. 시계 방향은 톱니바퀴에서 1, 원판에서 0입니다.",
            ),
        ],
        Mistake::ShiftSmears => [
            Text("The shift overwrites the teeth", "밀면서 값을 덮어씀"),
            Text(
                "A clockwise turn copies upward in place, so the first tooth fills the other seven.",
                "시계 방향으로 밀 때 앞에서부터 복사해서, 첫 톱니가 나머지 일곱 칸을 채웁니다.",
            ),
            Text(
                "a[i + 1] = a[i] with i rising. Loop downward.",
                "i를 늘리면서 a[i + 1] = a[i]로 복사하지 않는지 보세요. 뒤에서부터 옮겨야 합니다.",
            ),
        ],
        Mistake::SamePolesTurn => [
            Text("Equal poles pass the turn on", "같은 극일 때 돌림"),
            Text(
                "The neighbour turns when the poles are equal. It should turn when they differ.",
                "극이 같을 때 옆을 돌립니다. 극이 다를 때 돌려야 합니다.",
            ),
            Text("== where != belongs.", "!= 대신 ==를 쓰지 않았는지 보세요."),
        ],
        Mistake::WrongContactTeeth => [
            Text("The wrong teeth are compared", "엉뚱한 톱니를 비교"),
            Text(
                "Index 2 of the left gear touches index 6 of the right one, but other teeth are compared.",
                "왼쪽 톱니바퀴의 인덱스 2와 오른쪽의 인덱스 6이 맞닿는데, 다른 톱니를 비교합니다.",
            ),
            Text(
                "The indices in the comparison, and whether your array counts from 0.",
                "비교하는 인덱스가 맞는지, 배열을 0부터 쓰는지 보세요.",
            ),
        ],
        Mistake::ScoreLinear => [
            Text("The scores are 1, 2, 3, 4", "점수를 1, 2, 3, 4로 계산"),
            Text("The gears are worth 1, 2, 4 and 8 points.", "톱니바퀴의 점수는 차례로 1, 2, 4, 8점입니다."),
            Text("i + 1 where 1 << i belongs.", "1 << i 대신 i + 1을 더하지 않는지 보세요."),
        ],
        Mistake::OnlyDiskX => [
            Text("Only disk x turns", "x번 원판만 돌림"),
            Text(
                "Every disk whose number is a multiple of x should turn.",
                "번호가 x의 배수인 원판을 모두 돌려야 합니다.",
            ),
            Text("A missing loop over x, 2x, 3x.", "x, 2x, 3x를 도는 반복문이 있는지 보세요."),
        ],
        Mistake::DoublingMultiples => [
            Text("The multiples double", "배수를 두 배씩 늘림"),
            Text("Disks x, 2x, 4x and 8x turn, so 3x is missed.", "x, 2x, 4x, 8x번 원판을 돌려서 3x번이 빠집니다."),
            Text(
                "x += x or x *= 2. Add the original x.",
                "x += x나 x *= 2를 쓰지 않았는지 보세요. 처음 받은 x를 더해야 합니다.",
            ),
        ],
        Mistake::MultiplesZeroBased => [
            Text("Multiples are counted from 0", "배수를 0부터 셈"),
            Text(
                "The test for a multiple uses the index from 0, but disks count from 1.",
                "0부터 세는 인덱스로 배수를 판단합니다. 원판 번호는 1부터입니다.",
            ),
            Text("i % x where (i + 1) % x belongs.", "(i + 1) % x 대신 i % x를 쓰지 않았는지 보세요."),
        ],
        Mistake::KMod4 => [
            Text("k is taken modulo 4", "k를 4로 나눈 나머지만큼 돌림"),
            Text(
                "k is reduced modulo 4, which is only right when M is 4.",
                "k를 4로 나눈 나머지를 쓰는데, M이 4일 때만 맞습니다.",
            ),
            Text("A literal 4 where M belongs.", "M 대신 숫자 4를 쓴 곳이 있는지 보세요."),
        ],
        Mistake::NoRingWrap => [
            Text("Positions 1 and M are not neighbours", "1번 칸과 M번 칸을 잇지 않음"),
            Text(
                "A disk is a ring: its last position is beside its first, and equal numbers there are erased.",
                "원판은 둥글어서 마지막 칸과 첫 칸이 인접합니다. 두 수가 같으면 지워야 합니다.",
            ),
            Text(
                "A bounds check on the column where % M belongs.",
                "열이 범위를 벗어나면 버리지 말고 % M으로 이어 주세요.",
            ),
        ],
        Mistake::OneWayWrap => [
            Text("The ring wraps one way only", "한쪽으로만 이어짐"),
            Text(
                "The search steps from position M to 1, but not from 1 to M.",
                "탐색이 M번 칸에서 1번 칸으로는 가지만, 1번 칸에서 M번 칸으로는 가지 못합니다.",
            ),
            Text(
                "What happens to column -1. Use (j + M - 1) % M.",
                "열이 -1이 될 때 어떻게 되는지 보세요. (j + M - 1) % M을 쓰세요.",
            ),
        ],
        Mistake::RadialWrap => [
            Text("Disks 1 and N are neighbours", "1번 원판과 N번 원판을 이음"),
            Text(
                "The innermost and outermost disks are compared, but they do not touch.",
                "가장 안쪽과 가장 바깥쪽 원판을 비교하는데, 둘은 인접하지 않습니다.",
            ),
            Text("% N on the row, or row -1 in Python.", "행에 % N을 쓰거나, Python에서 -1번 행을 읽지 않는지 보세요."),
        ],
        Mistake::EraseWhileScanning => [
            Text("Numbers are erased during the search", "찾는 도중에 지움"),
            Text(
                "A cell is erased as soon as it matches, so the rest of its group no longer finds it.",
                "같은 수를 찾자마자 지워서, 같은 묶음의 나머지가 짝을 잃습니다.",
            ),
            Text(
                "A write of 0 inside the search. Mark first, erase afterwards.",
                "탐색하면서 바로 0으로 바꾸지 않는지 보세요. 표시만 해 두고 나중에 한꺼번에 지우세요.",
            ),
        ],
        Mistake::ErasedCellsMatch => [
            Text("Erased cells count as a match", "지워진 칸끼리 같다고 봄"),
            Text(
                "Two erased neighbours look equal, so the average step is skipped.",
                "지워진 두 칸을 같은 수로 보아서 평균 단계를 건너뜁니다.",
            ),
            Text("A comparison that does not skip erased cells.", "비교할 때 지워진 칸을 건너뛰는지 보세요."),
        ],
        Mistake::ErasedFlagNotReset => [
            Text("The erased flag is not reset", "지웠다는 표시를 초기화하지 않음"),
            Text(
                "After one erasure the average step never runs again.",
                "한 번 지우고 나면 평균 단계를 다시는 실행하지 않습니다.",
            ),
            Text(
                "A flag set to false once, outside the loop over commands.",
                "플래그를 명령마다 false로 되돌리는지 보세요.",
            ),
        ],
        Mistake::AlwaysAdjust => [
            Text("The average step always runs", "평균 단계를 항상 실행"),
            Text(
                "Numbers move towards the average even after an erasure. That happens only when nothing was erased.",
                "수를 지운 뒤에도 평균에 맞춰 조정합니다. 지운 수가 없을 때만 해야 합니다.",
            ),
            Text(
                "A missing else, or a flag that is never set.",
                "else가 빠지지 않았는지, 지울 때 플래그를 켜는지 보세요.",
            ),
        ],
        Mistake::FlooredAverage => [
            Text("The average is rounded down", "평균의 소수점을 버림"),
            Text(
                "With integer division, a number just under the true average looks equal to it and stays.",
                "정수 나눗셈을 하면 실제 평균보다 조금 작은 수가 평균과 같아 보여 그대로 남습니다.",
            ),
            Text(
                "// in Python, or int / int. Compare value * count with the sum.",
                "Python의 //나 int / int를 쓰지 않았는지 보세요. 값 * 개수를 합과 비교하면 안전합니다.",
            ),
        ],
        Mistake::ExactAverage => [
            Text("The average is not rounded down", "평균의 소수점을 버리지 않음"),
            Text(
                "This problem drops the fraction of the average before comparing.",
                "이 문제는 평균의 소수점 아래를 버린 뒤에 비교합니다.",
            ),
            Text("A floating-point division.", "평균을 double이나 float로 구하지 않았는지 보세요."),
        ],
        Mistake::AverageCountsErased => [
            Text("The average counts erased cells", "지워진 칸까지 세어 평균을 냄"),
            Text(
                "The sum is divided by N × M, not by how many numbers remain.",
                "합을 남은 수의 개수가 아니라 N × M으로 나눕니다.",
            ),
            Text("The divisor of the average.", "평균을 낼 때 무엇으로 나누는지 보세요."),
        ],
        Mistake::AverageRecomputed => [
            Text("The average is taken again and again", "평균을 계속 다시 구함"),
            Text(
                "The average is recomputed after each changed number. It should be taken once.",
                "수를 하나 바꿀 때마다 평균을 다시 구합니다. 한 번만 구해야 합니다.",
            ),
            Text(
                "A sum or a call to the average inside the adjusting loop.",
                "수를 바꾸는 반복문 안에서 합이나 평균을 구하지 않는지 보세요.",
            ),
        ],
        Mistake::AdjustErased => [
            Text("Erased cells come back", "지워진 칸이 되살아남"),
            Text(
                "An erased cell holds 0, which is below the average, so it becomes 1.",
                "지워진 칸의 0이 평균보다 작아서 1이 됩니다.",
            ),
            Text(
                "An adjusting loop that does not skip erased cells.",
                "1을 더하고 뺄 때 지워진 칸을 건너뛰는지 보세요.",
            ),
        ],
        Mistake::EqualToAverageMoves => [
            Text("A number equal to the average moves", "평균과 같은 수를 바꿈"),
            Text("A number equal to the average should stay as it is.", "평균과 같은 수는 그대로 두어야 합니다."),
            Text(
                "A bare else, >= or <= in the adjusting loop.",
                "평균과 비교할 때 조건 없는 else나 >=, <=를 쓰지 않았는지 보세요.",
            ),
        ],
        Mistake::AdjustTwice => [
            Text("A number is adjusted twice", "한 수를 두 번 조정"),
            Text(
                "A number lowered past the average is raised again at once.",
                "1을 빼서 평균보다 작아진 수에 곧바로 다시 1을 더합니다.",
            ),
            Text("Two ifs where else if belongs.", "else if 대신 if를 두 번 쓰지 않았는지 보세요."),
        ],
        Mistake::EmptyBoardDivision => [
            Text("An empty board divides by zero", "빈 원판에서 0으로 나눔"),
            Text(
                "When no number remains, taking the average crashes.",
                "남은 수가 없을 때 평균을 구하다가 런타임 에러가 납니다.",
            ),
            Text("A division with no check that the count is above 0.", "나누기 전에 개수가 0인지 확인하세요."),
        ],
        Mistake::SumBeforeLastAdjust => [
            Text("The sum misses the last adjustment", "마지막 조정 전의 합을 출력"),
            Text(
                "The printed sum was taken before the last command's average step.",
                "마지막 명령의 평균 단계 전에 구한 합을 출력합니다.",
            ),
            Text(
                "The average's sum reused as the answer. Add everything up again at the end.",
                "평균을 낼 때 구한 합을 그대로 출력하지 않는지 보세요. 끝에서 다시 더해야 합니다.",
            ),
        ],
    };
    Wording { title, explanation, look_for }
}
