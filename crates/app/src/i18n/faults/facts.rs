//! The clauses that a fault's condition is made of.

use dolligi_core::examine::Fact;

use crate::i18n::Text;

/// In English it follows "when". In Korean it ends in 때.
pub(super) fn fact(fact: Fact) -> Text {
    match fact {
        Fact::AcrossSeam => Text("they are at the first and the last position", "첫 칸과 마지막 칸일 때"),
        Fact::OnFirstAndLastDisk => Text("they are on disk 1 and disk N", "1번 원판과 N번 원판에 있을 때"),
        Fact::OnOneDisk => Text("they are on the same disk", "같은 원판에 있을 때"),
        Fact::OnNeighbouringDisks => Text("they are on neighbouring disks", "이웃한 두 원판에 있을 때"),
        Fact::Diagonal => Text("they lie diagonally", "대각선으로 놓여 있을 때"),
        Fact::TouchesFirstDisk => Text("one of them is on disk 1", "하나가 1번 원판에 있을 때"),
        Fact::TouchesLastDisk => Text("one of them is on disk N", "하나가 N번 원판에 있을 때"),
        Fact::TouchesFirstPosition => Text("one of them is at the first position", "하나가 첫 칸에 있을 때"),
        Fact::TouchesLastPosition => Text("one of them is at the last position", "하나가 마지막 칸에 있을 때"),
        Fact::OnFirstDisk => Text("it concerns disk 1", "1번 원판일 때"),
        Fact::OnLastDisk => Text("it is disk N", "N번 원판일 때"),
        Fact::AtFirstPosition => Text("it is the first position", "첫 칸일 때"),
        Fact::AtLastPosition => Text("it is the last position", "마지막 칸일 때"),
        Fact::PositionPastN => Text("the position is past the Nth", "N번째보다 뒤의 칸일 때"),
        Fact::DiskPastM => Text("the disk's number is more than M", "원판 번호가 M보다 클 때"),
        Fact::IsDiskX => Text("it is disk x", "x번 원판일 때"),
        Fact::IsPastDiskX => Text("the disk's number is more than x", "원판 번호가 x보다 클 때"),
        Fact::GroupOfThree => Text("three or more equal numbers hang together", "같은 수가 셋 이상 이어져 있을 때"),
        Fact::GroupCrossesSeam => Text(
            "the group runs from the last position round to the first",
            "같은 수가 마지막 칸과 첫 칸에 걸쳐 있을 때",
        ),
        Fact::GroupSpansDisks => Text("the group lies on several disks", "같은 수가 여러 원판에 걸쳐 있을 때"),
        Fact::AnotherGroupIsEarlier => Text("another group comes before it", "앞쪽에 지울 묶음이 또 있을 때"),
        Fact::AnotherGroupIsLater => Text("another group comes after it", "뒤쪽에 지울 묶음이 또 있을 때"),
        Fact::EqualOnceAveraged => {
            Text("averaging would make it equal to a neighbour", "평균에 따라 조정하면 옆 수와 같아질 때")
        }
        Fact::BesideAnErasure => Text("a neighbour is erased", "바로 옆 수가 지워질 때"),
        Fact::EqualsAverage => Text("the number equals the average", "수가 평균과 같을 때"),
        Fact::AboveAverage => Text("the number is above the average", "수가 평균보다 클 때"),
        Fact::BelowAverage => Text("the number is below the average", "수가 평균보다 작을 때"),
        Fact::IsNamed => Text("it is the named gear", "명령이 가리키는 톱니바퀴일 때"),
        Fact::IsDriven => Text("it is not the named gear", "명령이 가리키지 않은 톱니바퀴일 때"),
        Fact::LeftOfNamed => Text("it is to the left of the named gear", "명령한 톱니바퀴의 왼쪽일 때"),
        Fact::RightOfNamed => Text("it is to the right of the named gear", "명령한 톱니바퀴의 오른쪽일 때"),
        Fact::NextToNamed => Text("it is next to the named gear", "명령한 톱니바퀴의 바로 옆일 때"),
        Fact::FarFromNamed => {
            Text("it is two or more gears from the named one", "명령한 톱니바퀴에서 두 칸 이상 떨어져 있을 때")
        }
        Fact::IsFirstGear => Text("it is gear 1", "1번 톱니바퀴일 때"),
        Fact::IsLastGear => Text("it is the last gear", "마지막 톱니바퀴일 때"),
        Fact::PastFourthGear => Text("it is gear 5 or later", "5번 이후의 톱니바퀴일 때"),
        Fact::PolesDiffer => Text("the poles that touch differ", "맞닿은 극이 다를 때"),
        Fact::PolesAreEqual => Text("the poles that touch are equal", "맞닿은 극이 같을 때"),
        Fact::TurnedEarlier => Text("it has turned in an earlier command", "앞선 명령에서 돈 적이 있을 때"),
        Fact::ShouldRest => Text("the gear should stand still", "돌지 않아야 할 톱니바퀴일 때"),
        Fact::Clockwise => Text("the command is clockwise", "명령이 시계 방향일 때"),
        Fact::CounterClockwise => Text("the command is counter-clockwise", "명령이 반시계 방향일 때"),
        Fact::ShouldGoClockwise => Text("its own way would be clockwise", "시계 방향으로 돌 차례일 때"),
        Fact::ShouldGoCounterClockwise => {
            Text("its own way would be counter-clockwise", "반시계 방향으로 돌 차례일 때")
        }
        Fact::KIsOne => Text("k is 1", "k가 1일 때"),
        Fact::KAboveOne => Text("k is more than 1", "k가 2 이상일 때"),
        Fact::KAboveThree => Text("k is more than 3", "k가 4 이상일 때"),
        Fact::KAboveHalfOfM => Text("k is more than half of M", "k가 M의 절반보다 클 때"),
        Fact::FirstGearNamed => Text("the command names gear 1", "1번 톱니바퀴를 돌릴 때"),
        Fact::FirstGearNotNamed => {
            Text("the command names another gear than the first", "1번이 아닌 톱니바퀴를 돌릴 때")
        }
        Fact::LastGearNamed => Text("the command names the last gear", "마지막 톱니바퀴를 돌릴 때"),
        Fact::LastGearNotNamed => {
            Text("the command names another gear than the last", "마지막이 아닌 톱니바퀴를 돌릴 때")
        }
        Fact::SecondGearNamed => Text("the command names gear 2", "2번 톱니바퀴를 돌릴 때"),
        Fact::ThirdGearNamed => Text("the command names gear 3", "3번 톱니바퀴를 돌릴 때"),
        Fact::LastCommand => Text("it is the last command", "마지막 명령일 때"),
        Fact::NotLastCommand => Text("another command follows", "뒤에 명령이 더 있을 때"),
        Fact::FirstCommand => Text("it is the first command", "첫 명령일 때"),
        Fact::LaterCommand => Text("it is not the first command", "두 번째 이후의 명령일 때"),
        Fact::MeshesOnLeft => Text("the named gear should drive its left neighbour", "왼쪽으로 회전이 전해져야 할 때"),
        Fact::SlipsOnLeft => Text("no gear on the left should turn", "왼쪽으로는 회전이 전해지지 않아야 할 때"),
        Fact::MeshesOnRight => {
            Text("the named gear should drive its right neighbour", "오른쪽으로 회전이 전해져야 할 때")
        }
        Fact::SlipsOnRight => Text("no gear on the right should turn", "오른쪽으로는 회전이 전해지지 않아야 할 때"),
        Fact::OddCountTurnsOnLeft => {
            Text("an odd number of gears should turn on the left", "왼쪽에서 홀수 개가 돌아야 할 때")
        }
        Fact::OddCountTurnsOnRight => {
            Text("an odd number of gears should turn on the right", "오른쪽에서 홀수 개가 돌아야 할 때")
        }
        Fact::OddCountTurns => Text("an odd number of gears should turn", "모두 홀수 개가 돌아야 할 때"),
        Fact::EvenCountTurns => Text("an even number of gears should turn", "모두 짝수 개가 돌아야 할 때"),
        Fact::NotFourGears => Text("there are not exactly four gears", "톱니바퀴가 4개가 아닐 때"),
        Fact::NothingRemains => Text("no number remains", "남는 수가 하나도 없을 때"),
        Fact::ErasedEarlier => Text("an earlier command has erased something", "앞선 명령에서 지운 칸이 있을 때"),
        Fact::EmptyPlacesTouch => Text("two erased places are neighbours", "지운 칸끼리 인접해 있을 때"),
        Fact::ADiskIsEmpty => Text("a whole disk has been erased", "수가 모두 지워진 원판이 있을 때"),
        Fact::SomethingToErase => Text("there is something to erase", "지울 칸이 있을 때"),
        Fact::NothingToErase => Text("there is nothing to erase", "지울 칸이 없을 때"),
        Fact::PairsOnlyAcrossSeam => Text(
            "the only equal neighbours are at the first and the last position",
            "같은 수가 첫 칸과 마지막 칸에만 있을 때",
        ),
        Fact::NoPairOnOneDisk => {
            Text("all equal neighbours are on different disks", "인접한 같은 수가 모두 다른 원판에 있을 때")
        }
        Fact::NoPairBetweenDisks => {
            Text("no equal neighbours are on different disks", "인접한 같은 수가 한 원판 안에만 있을 때")
        }
        Fact::AverageIsWhole => Text("the average is a whole number", "평균이 정수일 때"),
        Fact::AverageIsFraction => Text("the average is not a whole number", "평균이 정수가 아닐 때"),
        Fact::NotSquare => Text("N and M differ", "N과 M이 다를 때"),
        Fact::MoreDisksThanPositions => Text("N is more than M", "N이 M보다 클 때"),
        Fact::FewerDisksThanPositions => Text("N is less than M", "N이 M보다 작을 때"),
        Fact::Square => Text("N equals M", "N과 M이 같을 때"),
        Fact::MIsTwo => Text("M is 2", "M이 2일 때"),
        Fact::MAboveTwo => Text("M is more than 2", "M이 3 이상일 때"),
        Fact::MIsNotFour => Text("M is not 4", "M이 4가 아닐 때"),
        Fact::MAboveFour => Text("M is more than 4", "M이 5 이상일 때"),
        Fact::NIsTwo => Text("N is 2", "N이 2일 때"),
        Fact::NAboveTwo => Text("N is more than 2", "N이 3 이상일 때"),
    }
}
