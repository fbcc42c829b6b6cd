//! The colours of a GIF's frame. The drawings are flat, so the commonest colours are kept exact,
//! where a general quantiser would shift them.

use std::cmp::Reverse;

/// The palette's last entry stands for "as in the frame before".
pub const UNCHANGED: u8 = 255;
/// Colours are sorted into bins by the top five bits of each channel.
const BINS: usize = 1 << 15;

pub struct Indexed {
    /// Red, green and blue of each of 256 entries.
    pub palette: Vec<u8>,
    pub pixels: Vec<u8>,
}

#[derive(Clone, Copy, Default)]
struct Bin {
    pixels: u32,
    /// The colour of most of its pixels, if most have one, by the Boyer–Moore majority vote.
    colour: [u8; 3],
    votes: u32,
}

impl Bin {
    fn index_of(pixel: &[u8]) -> usize {
        pixel[..3].iter().fold(0, |index, &channel| index << 5 | usize::from(channel >> 3))
    }

    fn add(&mut self, pixel: &[u8]) {
        self.pixels += 1;
        if self.votes == 0 {
            self.colour.copy_from_slice(&pixel[..3]);
        }
        if self.colour == pixel[..3] {
            self.votes += 1;
        } else {
            self.votes -= 1;
        }
    }

    fn distance(self, other: Self) -> u32 {
        self.colour.iter().zip(other.colour).map(|(ours, theirs)| u32::from(ours.abs_diff(theirs)).pow(2)).sum()
    }
}

/// `previous` is the frame before, or empty.
pub fn quantise(rgba: &[u8], previous: &[u8]) -> Indexed {
    let mut bins = vec![Bin::default(); BINS];
    for pixel in rgba.chunks_exact(4) {
        bins[Bin::index_of(pixel)].add(pixel);
    }
    let mut commonest: Vec<Bin> = bins.iter().copied().filter(|bin| bin.pixels > 0).collect();
    commonest.sort_by_key(|bin| Reverse(bin.pixels));
    commonest.truncate(UNCHANGED.into());

    let mut entry_of_bin = vec![0; BINS];
    for (index, bin) in bins.iter().enumerate().filter(|(_, bin)| bin.pixels > 0) {
        let nearest = (0..commonest.len()).min_by_key(|&entry| bin.distance(commonest[entry]));
        entry_of_bin[index] = nearest.unwrap_or(0) as u8;
    }
    let mut palette: Vec<u8> = commonest.iter().flat_map(|bin| bin.colour).collect();
    palette.resize(256 * 3, 0);
    let mut before = previous.chunks_exact(4);
    let entry = |pixel| if before.next() == Some(pixel) { UNCHANGED } else { entry_of_bin[Bin::index_of(pixel)] };
    Indexed { palette, pixels: rgba.chunks_exact(4).map(entry).collect() }
}
