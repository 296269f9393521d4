//! Run-length coding. A code below 128 is followed by `code + 1` bytes; any other by one byte, `257 - code` times.

use parkforge_stream::{Error, Result};

use crate::chunk::Output;

/// The longest run that RCT2 itself writes.
const MAX_RUN: usize = 125;
/// Runs up to this length are moved at this one size, which needs no call.
const SHORT: usize = 32;

/// `offset` is that of `encoded` in its file.
pub fn decode(encoded: &[u8], offset: usize) -> Result<Vec<u8>> {
    let mut out = Output::expecting(encoded.len() + encoded.len() / 4);
    let mut rest = encoded;
    while let [code, after @ ..] = rest {
        let cut = || Error::new("cut short in the middle of a run").at(offset + encoded.len() - rest.len());
        let (code, room) = (usize::from(*code), out.room()?);
        if code < 128 {
            let len = code + 1;
            match after.first_chunk::<SHORT>() {
                Some(block) if len <= SHORT => room[..SHORT].copy_from_slice(block),
                _ => room[..len].copy_from_slice(after.get(..len).ok_or_else(cut)?),
            }
            out.len += len;
            rest = &after[len..];
        } else {
            let (len, byte) = (257 - code, *after.first().ok_or_else(cut)?);
            room[..SHORT].fill(byte);
            if len > SHORT {
                room[..len].fill(byte);
            }
            out.len += len;
            rest = &after[1..];
        }
    }
    out.finish()
}

pub fn encode(data: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(data.len() + data.len() / MAX_RUN + 1);
    let mut rest = data;
    while !rest.is_empty() {
        // A pair saves nothing once the literals around it need a second code.
        let literals = rest.windows(3).position(|three| three[0] == three[1] && three[1] == three[2]);
        let (literals, run) = rest.split_at(literals.unwrap_or(rest.len()));
        for piece in literals.chunks(MAX_RUN) {
            out.push(piece.len() as u8 - 1);
            out.extend_from_slice(piece);
        }
        let len = run.iter().take(MAX_RUN).take_while(|&&byte| byte == run[0]).count();
        if len > 0 {
            out.extend([(257 - len) as u8, run[0]]);
        }
        rest = &run[len..];
    }
    out
}
