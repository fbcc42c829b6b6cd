//! Writes a zip file without compression. A zip library would outweigh this in every download.

use crate::checksum::crc32;

/// 1 January 1980, the earliest date that the format has.
const DATE: u16 = 0x21;
/// Version 1.0 of the format, written on Unix so that the modes below count.
const MADE_BY: u16 = 0x030a;
const NEEDED: u16 = 10;

fn put(out: &mut Vec<u8>, shorts: &[u16], longs: &[u32]) {
    out.extend(shorts.iter().flat_map(|short| short.to_le_bytes()));
    out.extend(longs.iter().flat_map(|long| long.to_le_bytes()));
}

pub(super) fn store(files: &[(String, String)]) -> Vec<u8> {
    let (mut archive, mut directory) = (Vec::new(), Vec::new());
    for (name, content) in files {
        let size = content.len() as u32;
        let mut header = Vec::new();
        put(&mut header, &[NEEDED, 0, 0, 0, DATE], &[crc32(content), size, size]);
        put(&mut header, &[name.len() as u16, 0], &[]);

        let mode: u32 = if name.ends_with(".sh") { 0o100_755 } else { 0o100_644 };
        directory.extend(b"PK\x01\x02");
        put(&mut directory, &[MADE_BY], &[]);
        directory.extend(&header);
        put(&mut directory, &[0, 0, 0], &[mode << 16, archive.len() as u32]);
        directory.extend(name.as_bytes());

        archive.extend([b"PK\x03\x04", &header[..], name.as_bytes(), content.as_bytes()].concat());
    }
    let (count, directory_start) = (files.len() as u16, archive.len() as u32);
    archive.extend(&directory);
    archive.extend(b"PK\x05\x06");
    put(&mut archive, &[0, 0, count, count], &[directory.len() as u32, directory_start]);
    put(&mut archive, &[0], &[]);
    archive
}
