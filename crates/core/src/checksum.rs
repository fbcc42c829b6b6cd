//! The CRC-32 of zip files, which links and test packs use too.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// Tables would be faster, but they do not compress, and every visitor would download them.
pub(crate) fn crc32(text: &str) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(text.as_bytes())
}
