//! Back references. 0xFF is followed by one literal; any other byte holds a distance (5 bits) and a length (3 bits).

use parkforge_stream::{Result, bail, ensure};

use crate::chunk::Output;

const LITERAL: u8 = 0xFF;
const WINDOW: usize = 32;
const MAX_COPY: usize = 8;

pub fn decode(encoded: &[u8]) -> Result<Vec<u8>> {
    let mut out = Output::expecting(encoded.len() * 4);
    let mut codes = encoded.iter();
    while let Some(&code) = codes.next() {
        let room = out.room()?;
        if code == LITERAL {
            let Some(&byte) = codes.next() else { bail!("cut short before a literal byte") };
            room[0] = byte;
            out.len += 1;
            continue;
        }
        let (distance, len) = (WINDOW - usize::from(code >> 3), usize::from(code & 7) + 1);
        ensure!(distance <= out.len, "a repeat reaches {distance} bytes back from decoded byte {}", out.len);
        ensure!(len <= distance, "the repeat at decoded byte {} overlaps itself", out.len);
        let from = out.len - distance;
        out.bytes.copy_within(from..from + MAX_COPY, out.len);
        out.len += len;
    }
    out.finish()
}

pub fn encode(data: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(data.len() / 2);
    let mut at = 0;
    while at < data.len() {
        match longest_match(data, at) {
            (_, 0) => {
                out.extend([LITERAL, data[at]]);
                at += 1;
            }
            (distance, len) => {
                out.push(((WINDOW - distance) << 3 | (len - 1)) as u8);
                at += len;
            }
        }
    }
    out
}

/// Distance and length. The farthest of equals wins, so that a stretch of one value gives a run of one code.
fn longest_match(data: &[u8], at: usize) -> (usize, usize) {
    let (wanted, most) = (word(&data[at..]), MAX_COPY.min(data.len() - at));
    let mut best = (0, 0);
    for distance in (1..=WINDOW.min(at)).rev() {
        let equal = (word(&data[at - distance..]) ^ wanted).trailing_zeros() as usize / 8;
        let len = equal.min(distance).min(most);
        if len > best.1 {
            best = (distance, len);
            if len == most {
                break;
            }
        }
    }
    best
}

/// The first eight bytes, padded with zeros.
#[inline]
fn word(bytes: &[u8]) -> u64 {
    match bytes.first_chunk() {
        Some(eight) => u64::from_le_bytes(*eight),
        None => bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}
