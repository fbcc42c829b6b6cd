use dolligi_core::link::{Link, LinkError, LinkText};
use dolligi_core::{Input, Moment, Order, Problem, Size};
use proptest::prelude::*;

use crate::{GEARS, any_input, mutated, seeded};

fn any_state() -> impl Strategy<Value = (String, Link)> {
    let text = prop_oneof![any::<String>(), any_input().prop_map(|input| input.to_string())];
    let problem = prop::option::of(prop::sample::select(Problem::ALL.to_vec()));
    (
        text,
        problem,
        prop::array::uniform3(0..600usize),
        any::<[bool; 2]>(),
        any::<[Option<String>; 2]>(),
        any::<[Option<usize>; 2]>(),
    )
        .prop_map(
            |(text, problem, [case, step, phase], [embed, breadth_first], [compare, language], [from, to])| {
                let mut link = Link::default();
                (link.problem, link.case, link.moment, link.embed) = (problem, case, Moment { step, phase }, embed);
                (link.compare, link.language, link.from, link.to) = (compare, language, from, to);
                link.order = if breadth_first { Order::BreadthFirst } else { Order::Scan };
                (text, link)
            },
        )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_state_survives_a_link((text, link) in any_state()) {
        prop_assert_eq!(Link::parse(&link.fragment(&LinkText::new(&text))), Ok((Some(text), link)));
    }

    #[test]
    fn a_link_cut_anywhere_says_so((text, link) in any_state(), cut in any::<prop::sample::Index>()) {
        let fragment = link.fragment(&LinkText::new(&text));
        prop_assert_eq!(Link::parse(&fragment[..1 + cut.index(fragment.len() - 1)]), Err(LinkError::Damaged));
    }

    #[test]
    fn mutated_links_never_panic(fragment in mutated(any_state().prop_map(|(text, link)| link.fragment(&LinkText::new(&text))))) {
        prop_assert_ne!(Link::parse(&fragment), Err(LinkError::TooLarge));
    }
}

#[test]
fn a_link_with_one_character_changed_never_shows_another_input() {
    for text in [GEARS.to_owned(), GEARS.repeat(10)] {
        let fragment = Link::default().fragment(&LinkText::new(&text));
        for (index, replacement) in
            (0..fragment.len()).flat_map(|index| ["", "0", "x", "&", ".", "="].map(|other| (index, other)))
        {
            let damaged = format!("{}{replacement}{}", &fragment[..index], &fragment[index + 1..]);
            assert!(Link::parse(&damaged).map_or(true, |(opened, _)| opened.as_ref() == Some(&text)), "{damaged}");
        }
    }
}

#[test]
fn the_largest_board_fits_in_7000_characters() {
    for seed in 0..16 {
        let text = Input::generate(Problem::Disks, Size::Largest, seed).to_string().replace('\n', " \r\n");
        assert!(Link::default().fragment(&LinkText::new(&text)).len() < 6_900);
    }
}

#[test]
fn a_link_that_would_unpack_past_the_limit_is_refused() {
    let fragment = Link::default().fragment(&LinkText::new(&"1".repeat(5_000_000)));
    assert_eq!(Link::parse(&fragment), Err(LinkError::TooLarge));
}

#[test]
fn fields_may_be_appended_by_hand() {
    let fragment = Link::default().fragment(&LinkText::new(GEARS));
    let (text, link) = Link::parse(&format!("{fragment}&embed=1&input=other")).unwrap();
    assert_eq!((text.as_deref(), link.embed), (Some(GEARS), true));
    assert_eq!(Link::parse(&fragment.replace("dolligi=1", "dolligi=2")), Err(LinkError::Newer));
}

/// Links that people hold. Add to these; never change one.
#[test]
fn released_links_still_open() {
    let (text, link) = Link::parse(
        "#input=2%202%200%0A1+2%203%204&problem=darts&case=2&step=99999999999999999999999&lang=ko&embed=1&x=y",
    )
    .unwrap();
    assert_eq!(text.unwrap(), "2 2 0\n1+2 3 4");
    assert_eq!((link.problem, link.case, link.moment.step, link.embed), (Some(Problem::Darts), 1, usize::MAX, true));

    let (text, link) = Link::parse(include_str!("fixtures/link-1-readable.txt").trim()).unwrap();
    assert_eq!(text.unwrap(), GEARS);
    assert_eq!((link.moment, link.order), (Moment { step: 1, phase: 2 }, Order::BreadthFirst));
    assert_eq!(
        (link.compare.as_deref(), link.from, link.to),
        (Some("wrong-contact-teeth.2+score-linear"), Some(1), Some(2))
    );

    let (text, _) = Link::parse(include_str!("fixtures/link-1-packed.txt").trim()).unwrap();
    assert_eq!(text.unwrap(), GEARS.repeat(10));
}
