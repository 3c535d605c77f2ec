//! LZString's Base64 format. `lz_str` reads it too, but without a bound, and a small file can stand for terabytes.

use std::ops::Range;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
const NEW_BYTE: usize = 0;
const NEW_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

struct Bits<'a> {
    letters: std::str::Bytes<'a>,
    current: usize,
    left: u32,
}

impl Bits<'_> {
    /// A letter gives its high bit first, and a number takes its low bit first.
    fn read(&mut self, count: u32) -> Option<usize> {
        let mut number = 0;
        for place in 0..count {
            if self.left == 0 {
                let letter = self.letters.next()?;
                self.current = ALPHABET.iter().position(|&known| known == letter)?;
                self.left = 6;
            }
            self.left -= 1;
            number |= ((self.current >> self.left) & 1) << place;
        }
        Some(number)
    }
}

/// `None` if it is not in this format, or has more than `max_length` UTF-16 units.
pub fn decompress(text: &str, max_length: usize) -> Option<String> {
    let mut bits = Bits { letters: text.bytes(), current: 0, left: 0 };
    let mut units: Vec<u16> = Vec::new();
    // Each is a part of the output.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    loop {
        let start = units.len();
        // The phrase that this code completes already has its number.
        let highest_code = FIRST_PHRASE + phrases.len();
        match bits.read(highest_code.ilog2() + 1)? {
            END => return Some(String::from_utf16_lossy(&units)),
            code @ (NEW_BYTE | NEW_UNIT) => {
                units.push(bits.read(if code == NEW_BYTE { 8 } else { 16 })? as u16);
                phrases.push(start..start + 1);
            }
            code if code == highest_code => {
                let previous = previous.clone()?;
                units.extend_from_within(previous.clone());
                units.push(units[previous.start]);
            }
            code => units.extend_from_within(phrases.get(code - FIRST_PHRASE)?.clone()),
        }
        if units.len() > max_length {
            return None;
        }
        if let Some(previous) = previous {
            phrases.push(previous.start..start + 1);
        }
        previous = Some(start..units.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_what_the_library_writes_up_to_its_bound() {
        for text in ["", "a", "魔塔 abab", &"ab".repeat(500), &"z".repeat(1000)] {
            let compressed = lz_str::compress_to_base64(text);
            assert_eq!(decompress(&compressed, 1000).as_deref(), Some(text));
            assert_eq!(decompress(&compressed, 999).is_none(), text.len() == 1000);
        }
    }
}
