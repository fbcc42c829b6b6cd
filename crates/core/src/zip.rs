//! Files as one zip archive.

use std::io::Write;

use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use crate::checksum::crc32;

const COMPRESSION_LEVEL: u8 = 6;

/// `files` are names with their contents.
pub fn archive(files: &[(String, impl AsRef<[u8]>)]) -> Result<Vec<u8>, rawzip::Error> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, content) in files {
        let content = content.as_ref();
        let mode = if name.ends_with(".sh") { 0o100_755 } else { 0o100_644 };
        let file = archive.new_file(name.as_str()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, _) = file.unix_permissions(mode).start()?;
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(content, COMPRESSION_LEVEL))?;
        entry.finish(DataDescriptorOutput::new(crc32(content), content.len() as u64))?;
    }
    archive.finish()
}
