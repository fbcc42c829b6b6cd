//! The wrong rules that are learnt from a program's behaviour.

use dolligi_core::examine::{
    Amount, Band, DiskSelection, Dividend, Divisor, Formula, Fraction, Proof, Remoteness, Rounding, Rule,
    ToothComparison, Total, TrainSide, true_formula,
};
use dolligi_core::{Direction, Problem};

use super::places::{capitalised, listed};
use crate::i18n::{Lang, Text, terms};

const TOUCHING: (usize, usize) = (2, 6);
const TRUE_WORTHS: [i64; 4] = [1, 2, 4, 8];

pub(super) fn rule(lang: Lang, problem: Problem, rule: &Rule, proof: Option<&Proof>) -> String {
    // The index that the program gives to 12 o'clock.
    let first = proof.map_or(0, |proof| proof.naming.first.column);
    match rule {
        Rule::Selects(selection) => lang.of(selects(*selection)).to_owned(),
        Rule::TurnsBy { on, amount, is_reversed } => turns_by(lang, *on, *amount, *is_reversed),
        Rule::Shifts { on, sources } => shifts(lang, *on, sources, first),
        Rule::Compares(comparison) => compares(lang, comparison, first),
        Rule::Averages(formula) => averages(lang, problem, *formula, proof),
        Rule::Moves { band, by } => moves(lang, *band, *by),
        Rule::RecomputesAverage => say!(
            lang,
            "The average is taken again for each number, while the numbers are changing.",
            "수를 하나 바꿀 때마다 평균을 다시 구합니다. 평균은 한 번만 구해야 합니다."
        ),
        Rule::Prints(total) => lang.of(prints(*total)).to_owned(),
        Rule::Scores { tooth, worths, base } => scores(lang, *tooth, worths, *base, first),
        Rule::Counts { tooth, pole } => counts(lang, problem, *tooth, *pole, first),
    }
}

fn selects(selection: DiskSelection) -> Text {
    match selection {
        DiskSelection::OnlyX => {
            Text("Only disk x turns, and not its multiples.", "x의 배수가 아니라 x번 원판만 돕니다.")
        }
        DiskSelection::Doublings => Text(
            "Disks x, 2x, 4x and so on turn, but not 3x: the number is doubled each time.",
            "원판 번호를 두 배씩 늘려서 x, 2x, 4x번은 돌지만 3x번은 돌지 않습니다.",
        ),
        DiskSelection::Powers => Text(
            "Disks x, x², x³ and so on turn, and not the other multiples of x.",
            "x의 배수가 아니라 x, x², x³번 원판이 돕니다.",
        ),
        DiskSelection::IndexFromZero { has_first: true } => Text(
            "Disks 1, x + 1, 2x + 1 and so on turn: multiples of x are counted from index 0.",
            "0부터 센 인덱스가 x의 배수인 원판, 곧 1, x + 1, 2x + 1번이 돕니다.",
        ),
        DiskSelection::IndexFromZero { has_first: false } => Text(
            "Disks x + 1, 2x + 1 and so on turn: each is one past a multiple of x.",
            "x의 배수보다 하나 바깥인 x + 1, 2x + 1번 원판이 돕니다.",
        ),
        DiskSelection::MultiplesOfIndex => Text(
            "Disks x, 2x − 1, 3x − 2 and so on turn: the step is x − 1 instead of x.",
            "x가 아니라 x − 1씩 건너뛰어서 x, 2x − 1, 3x − 2번 원판이 돕니다.",
        ),
        DiskSelection::FromXOn => Text("Every disk from x on turns.", "x의 배수가 아니라 x번부터 모든 원판이 돕니다."),
        DiskSelection::Divisors => {
            Text("The divisors of x turn, instead of its multiples.", "x의 배수가 아니라 약수인 원판이 돕니다.")
        }
        DiskSelection::All => Text("Every disk turns, whatever x is.", "x와 상관없이 모든 원판이 돕니다."),
    }
}

fn turns_by(lang: Lang, on: Option<Direction>, amount: Amount, is_reversed: bool) -> String {
    let distance = lang.of(match amount {
        Amount::K => Text("k places", "k칸"),
        Amount::One => Text("one place", "한 칸만"),
        Amount::KPlusOne => Text("k + 1 places", "k + 1칸"),
        Amount::KMinusOne => Text("k − 1 places", "k − 1칸"),
        Amount::TwiceK => Text("2k places", "2k칸"),
        Amount::X => Text("x places", "x칸"),
        Amount::KSquared => Text("k × k places", "k × k칸"),
        Amount::KModFour => Text("k % 4 places", "k % 4칸"),
        Amount::KModN => Text("k % N places", "k % N칸"),
        Amount::KModMMinusOne => Text("k % (M − 1) places", "k % (M − 1)칸"),
        Amount::NMinusK => Text("N − k places", "N − k칸"),
        Amount::FourMinusK => Text("4 − k places", "4 − k칸"),
        Amount::GrowsByK => Text("k, 2k, 3k places and so on, from disk to disk", "원판마다 k, 2k, 3k칸씩"),
        Amount::GrowsByOne => {
            Text("k, k + 1, k + 2 places and so on, from disk to disk", "원판마다 k, k + 1, k + 2칸씩")
        }
    });
    let scope = match on.map(|direction| terms::direction(lang, direction)) {
        Some(way) => say!(lang, "on a {way} command, ", "{way} 명령에서 "),
        None => String::new(),
    };
    capitalised(&match (is_reversed, amount) {
        (true, Amount::K) => say!(lang, "{scope}disks turn the wrong way.", "{scope}원판이 반대 방향으로 돕니다."),
        (true, _) => say!(
            lang,
            "{scope}disks turn the other way by {distance}.",
            "{scope}원판이 반대 방향으로 {distance} 돕니다."
        ),
        (false, _) => {
            say!(
                lang,
                "{scope}disks turn by {distance}, instead of k.",
                "{scope}원판이 k칸이 아니라 {distance} 돕니다."
            )
        }
    })
}

fn shifts(lang: Lang, on: Direction, sources: &[usize], first: usize) -> String {
    let way = terms::direction(lang, on);
    let teeth = sources.len();
    let back = if on == Direction::Clockwise { teeth - 1 } else { 1 };
    let written =
        |indices: Vec<usize>| indices.iter().map(|index| (index + first).to_string()).collect::<Vec<_>>().join(" ");
    let own = written(sources.to_vec());
    let due = written((0..teeth).map(|tooth| (tooth + back) % teeth).collect());
    say!(
        lang,
        "A {way} turn leaves the teeth in the order `{own}`, instead of `{due}`.",
        "{way}으로 돌리면 톱니 순서가 `{own}`입니다. 맞는 순서는 `{due}`입니다."
    )
}

fn compares(lang: Lang, comparison: &ToothComparison, first: usize) -> String {
    let mut sentences = Vec::new();
    if comparison.teeth != TOUCHING {
        let [left, right] = [comparison.teeth.0, comparison.teeth.1].map(|tooth| tooth + first);
        let [true_left, true_right] = [TOUCHING.0, TOUCHING.1].map(|tooth| tooth + first);
        sentences.push(say!(
            lang,
            "tooth [{left}] of the left gear is compared with tooth [{right}] of the right one, instead of [{true_left}] with [{true_right}].",
            "왼쪽 톱니바퀴의 [{left}] 칸과 오른쪽의 [{right}] 칸을 비교합니다. 맞닿는 것은 [{true_left}] 칸과 [{true_right}] 칸입니다."
        ));
    }
    if comparison.is_with_named {
        sentences.push(say!(
            lang,
            "a gear is compared with the named one, instead of with its neighbour.",
            "바로 옆 톱니바퀴가 아니라 명령이 가리키는 톱니바퀴와 비교합니다."
        ));
    }
    if comparison.is_after_turn {
        sentences.push(say!(
            lang,
            "a gear is compared with the next after it has already turned.",
            "톱니바퀴를 먼저 돌린 뒤에 옆 톱니바퀴와 극을 비교합니다."
        ));
    }
    if comparison.turns_on_equal {
        sentences.push(say!(
            lang,
            "a gear turns when the poles are equal, instead of when they differ.",
            "극이 다를 때가 아니라 같을 때 따라 돕니다."
        ));
    }
    let scope = lang.of(match (comparison.side, comparison.reach) {
        (None, None) => Text("", ""),
        (None, Some(Remoteness::Next)) => Text("beside the named gear, ", "명령한 톱니바퀴의 바로 옆에서는 "),
        (None, Some(Remoteness::Further)) => Text("past the first neighbour, ", "바로 옆을 지난 뒤부터는 "),
        (Some(TrainSide::Left), None) => Text("on the left, ", "왼쪽으로 전할 때 "),
        (Some(TrainSide::Right), None) => Text("on the right, ", "오른쪽으로 전할 때 "),
        (Some(TrainSide::Left), Some(Remoteness::Next)) => Text("for the left neighbour, ", "바로 왼쪽으로 전할 때 "),
        (Some(TrainSide::Right), Some(Remoteness::Next)) => {
            Text("for the right neighbour, ", "바로 오른쪽으로 전할 때 ")
        }
        (Some(TrainSide::Left), Some(Remoteness::Further)) => Text("past the left neighbour, ", "왼쪽 두 번째부터는 "),
        (Some(TrainSide::Right), Some(Remoteness::Further)) => {
            Text("past the right neighbour, ", "오른쪽 두 번째부터는 ")
        }
    });
    if let Some(opening) = sentences.first_mut() {
        opening.insert_str(0, scope);
    }
    sentences.iter().map(|sentence| capitalised(sentence)).collect::<Vec<_>>().join(" ")
}

fn fraction(Fraction { numerator, denominator }: Fraction) -> String {
    if numerator % denominator == 0 {
        (numerator / denominator).to_string()
    } else {
        format!("{numerator}/{denominator}")
    }
}

fn averages(lang: Lang, problem: Problem, formula: Formula, proof: Option<&Proof>) -> String {
    let truth = true_formula(problem);
    let mut clauses = Vec::new();
    clauses.extend(match formula.dividend {
        Dividend::Sum => None,
        Dividend::StartingSum => Some(Text("uses the sum of the starting board", "처음 원판의 합으로 구한")),
        Dividend::SumLessEmptyPlaces => Some(Text("counts each erased place as −1", "지운 칸을 −1로 더해서 구한")),
    });
    clauses.extend(match formula.divisor {
        Divisor::Count => None,
        Divisor::AllPlaces => Some(Text("divides by N × M, erased places included", "지운 칸까지 세어 N × M으로 나눈")),
        Divisor::NSquared => Some(Text("divides by N × N", "N × N으로 나눈")),
        Divisor::MSquared => Some(Text("divides by M × M", "M × M으로 나눈")),
        Divisor::N => Some(Text("divides by N", "N으로 나눈")),
        Divisor::M => Some(Text("divides by M", "M으로 나눈")),
        Divisor::AllButOnePosition => Some(Text("divides by N × (M − 1)", "N × (M − 1)로 나눈")),
        Divisor::AllButOneDisk => Some(Text("divides by (N − 1) × M", "(N − 1) × M으로 나눈")),
        Divisor::CountPlusOne => Some(Text("divides by one more than the count", "남은 개수보다 1 큰 수로 나눈")),
        Divisor::CountMinusOne => Some(Text("divides by one less than the count", "남은 개수보다 1 작은 수로 나눈")),
    });
    if formula.rounding != truth.rounding {
        clauses.push(match formula.rounding {
            Rounding::Exact => Text("is not rounded down", "소수점 아래를 버리지 않은"),
            Rounding::Down => Text("acts as if rounded down", "소수점 아래를 버린"),
            Rounding::Up => Text("acts as if rounded up", "올림한"),
            Rounding::Nearest => Text("acts as if rounded to the nearest whole number", "반올림한"),
        });
    }
    let clauses: Vec<String> = clauses.into_iter().map(|clause| lang.of(clause).to_owned()).collect();
    let how = listed(lang, &clauses);
    let Some(proof) = proof else {
        return say!(lang, "Your average {how}.", "{how} 평균을 쓴 것처럼 동작합니다.");
    };
    let start = proof.input.cases()[0].start();
    let [own, due] = [formula, truth].map(|formula| fraction(formula.average(&proof.before, start)));
    say!(
        lang,
        "Your average {how}: {own}, where the true one is {due}.",
        "{how} 평균을 쓴 것처럼 동작합니다. 그 값은 {own}인데, 맞는 평균은 {due}입니다."
    )
}

fn moves(lang: Lang, band: Band, by: i32) -> String {
    let number = lang.of(match band {
        Band::Below => Text("A number below the average", "평균보다 작은 수"),
        Band::Equal => Text("A number equal to the average", "평균과 같은 수"),
        Band::Above => Text("A number above the average", "평균보다 큰 수"),
    });
    let size = by.abs();
    let own = match by {
        0 => say!(lang, "stays as it is", "를 그대로 둡니다"),
        1.. => say!(lang, "goes up by {size}", "를 {size}만큼 늘립니다"),
        _ => say!(lang, "goes down by {size}", "를 {size}만큼 줄입니다"),
    };
    let due = lang.of(match band {
        Band::Below => Text("go up by 1", "1을 더해야"),
        Band::Equal => Text("stay", "그대로 두어야"),
        Band::Above => Text("go down by 1", "1을 빼야"),
    });
    say!(lang, "{number} {own}, and should {due}.", "{number}{own}. {due} 합니다.")
}

fn prints(total: Total) -> Text {
    match total {
        Total::BeforeLastAverage => Text(
            "The sum that is printed is from before the last average was applied.",
            "마지막으로 평균에 따라 조정하기 전의 합을 출력합니다.",
        ),
        Total::BeforeLastCommand => Text(
            "The sum that is printed is from before the last command.",
            "마지막 명령을 실행하기 전의 합을 출력합니다.",
        ),
        Total::StartingSum => {
            Text("The sum that is printed is that of the starting board.", "처음 원판의 합을 출력합니다.")
        }
        Total::LessEmptyPlaces => {
            Text("Each erased place counts as −1 in the sum.", "합을 구할 때 지운 칸을 −1로 더합니다.")
        }
        Total::WithoutFirstDisk => Text("The sum leaves out disk 1.", "합에서 1번 원판이 빠집니다."),
        Total::WithoutLastDisk => Text("The sum leaves out disk N.", "합에서 N번 원판이 빠집니다."),
        Total::WithoutFirstPosition => {
            Text("The sum leaves out the first position of each disk.", "합에서 각 원판의 첫 칸이 빠집니다.")
        }
        Total::WithoutLastPosition => {
            Text("The sum leaves out the last position of each disk.", "합에서 각 원판의 마지막 칸이 빠집니다.")
        }
        Total::FirstNPositions => {
            Text("The sum takes N positions of each disk, instead of M.", "각 원판에서 M칸이 아니라 N칸만 더합니다.")
        }
        Total::FirstMDisks => Text("The sum takes M disks, instead of N.", "원판을 N개가 아니라 M개만 더합니다."),
        Total::CountOfNumbers => Text(
            "The numbers that remain are counted, instead of added up.",
            "남은 수의 합이 아니라 개수를 출력합니다.",
        ),
    }
}

fn scores(lang: Lang, tooth: usize, worths: &[i64], base: i64, first: usize) -> String {
    let mut sentences = Vec::new();
    if tooth != 0 {
        let index = tooth + first;
        sentences.push(say!(
            lang,
            "The score looks at tooth [{index}], instead of [{first}] at 12 o'clock.",
            "12시 방향인 [{first}] 칸이 아니라 [{index}] 칸으로 점수를 매깁니다."
        ));
    }
    if worths.iter().zip(TRUE_WORTHS).all(|(own, due)| *own == -due) && base == TRUE_WORTHS.iter().sum::<i64>() {
        sentences.push(say!(lang, "N poles score, instead of S poles.", "S극이 아니라 N극에 점수를 줍니다."));
        return sentences.join(" ");
    }
    if worths != TRUE_WORTHS {
        let own = listed(lang, &worths.iter().map(i64::to_string).collect::<Vec<_>>());
        sentences.push(say!(
            lang,
            "The gears are worth {own}, instead of 1, 2, 4 and 8.",
            "톱니바퀴의 점수가 1, 2, 4, 8점이 아니라 {own}점입니다."
        ));
    }
    if base != 0 {
        sentences.push(say!(lang, "The score starts at {base}.", "점수가 {base}점에서 시작합니다."));
    }
    sentences.join(" ")
}

fn counts(lang: Lang, problem: Problem, tooth: usize, pole: u16, first: usize) -> String {
    let index = tooth + first;
    let pole = if pole == 1 { 'S' } else { 'N' };
    let due = lang.of(if problem == Problem::GearsMany {
        Text("those with S at 12 o'clock", "12시 방향이 S극인 것을 세어야")
    } else {
        Text("scoring 1, 2, 4 and 8 for S at 12 o'clock", "12시 방향이 S극이면 1, 2, 4, 8점을 더해야")
    });
    say!(
        lang,
        "The answer counts the gears with {pole} at tooth [{index}], instead of {due}.",
        "[{index}] 칸이 {pole}극인 톱니바퀴의 개수를 출력합니다. {due} 합니다."
    )
}
