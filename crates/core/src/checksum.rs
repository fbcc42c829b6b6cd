//! The CRC-32 of zip files, which links and test packs use too.

use crc::{CRC_32_ISO_HDLC, Crc};

const CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(crate) fn crc32(bytes: impl AsRef<[u8]>) -> u32 {
    CRC_32.checksum(bytes.as_ref())
}
