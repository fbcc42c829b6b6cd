#![no_main]

use dolligi_core::link::{Link, LinkText};
use dolligi_core::{Problem, Suspect};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    // A right checksum lets the fuzzer past the seal, to the unpacking behind it.
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(fragment.as_bytes());
    for fragment in [fragment, &format!("dolligi=1.{}.{checksum:08x}&{fragment}", fragment.len())] {
        if let Ok((text, link)) = Link::parse(fragment) {
            let text = text.unwrap_or_default();
            let suspect = link.compare.as_deref().and_then(|id| Suspect::parse(Problem::Gears, id));
            assert!(suspect.is_none_or(|suspect| Some(suspect.to_string()) == link.compare));
            assert_eq!(Link::parse(&link.fragment(&LinkText::new(&text))), Ok((Some(text), link)));
        }
    }
});
