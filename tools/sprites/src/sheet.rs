//! Contact sheets.

use image::{Pixel, Rgba, RgbaImage};
use parkforge_stream::{Result, ensure, limits};

const GAP: u32 = 4;
const LABEL: u32 = 8;
/// Behind the pictures.
pub const BACKGROUND: Rgba<u8> = Rgba([47, 54, 64, 255]);
const CELL: Rgba<u8> = Rgba([70, 80, 94, 255]);
const INK: Rgba<u8> = Rgba([200, 208, 218, 255]);
/// Digits of 3 by 5 pixels, an octal digit a row.
const DIGITS: [u16; 10] = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717];

/// Draws `top` over `bottom`. Unlike plain blending, it leaves exact what it copies onto transparency.
pub fn lay(bottom: &mut RgbaImage, top: &RgbaImage, x: i64, y: i64) {
    for (across, down, pixel) in top.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0) {
        let place = u32::try_from(x + i64::from(across)).ok().zip(u32::try_from(y + i64::from(down)).ok());
        match place.and_then(|(x, y)| bottom.get_pixel_mut_checked(x, y)) {
            Some(under) if under[3] == 0 || pixel[3] == u8::MAX => *under = *pixel,
            Some(under) => {
                let was_opaque = under[3] == u8::MAX;
                under.blend(pixel);
                under[3] = if was_opaque { u8::MAX } else { under[3] };
            }
            None => {}
        }
    }
}

/// A picture of one colour, unless it would be over the limit.
pub fn canvas(width: u64, height: u64, colour: Rgba<u8>) -> Result<RgbaImage> {
    limits::check(width.saturating_mul(height), limits::CANVAS_PIXELS, "pixels in the picture")?;
    Ok(RgbaImage::from_pixel(width.max(1) as u32, height.max(1) as u32, colour))
}

/// Rows of pictures, each under its number. Empty ones are left out.
pub fn contact_sheet<'a>(pictures: impl IntoIterator<Item = (usize, &'a RgbaImage)>) -> Result<RgbaImage> {
    let pictures: Vec<_> = pictures.into_iter().filter(|(_, picture)| !picture.is_empty()).collect();
    ensure!(!pictures.is_empty(), "there are no pictures to show; those of RCT2's own files need --rct2");
    let size = |(number, picture): &(usize, &RgbaImage)| {
        [picture.width().max(4 * number.to_string().len() as u32) + GAP, picture.height() + LABEL + GAP].map(u64::from)
    };
    let area: u64 = pictures.iter().map(size).map(|[width, height]| width * height).sum();
    let widest = pictures.iter().map(|one| size(one)[0]).max().unwrap_or(0);
    let limit = (2 * area).isqrt().max(widest).max(320);
    let (mut places, [mut x, mut y, mut right, mut bottom]) = (Vec::new(), [0; 4]);
    for [width, height] in pictures.iter().map(size) {
        if x + width > limit {
            (x, y) = (0, bottom);
        }
        places.push([x as u32 + GAP, y as u32 + GAP]);
        x += width;
        (right, bottom) = (right.max(x), bottom.max(y + height));
    }
    let mut sheet = canvas(right + u64::from(GAP), bottom + u64::from(GAP), BACKGROUND)?;
    for ((number, picture), [x, y]) in pictures.into_iter().zip(places) {
        for (digit, left) in number.to_string().bytes().zip((x..).step_by(4)) {
            let lit = (0..15).filter(|bit| DIGITS[usize::from(digit - b'0')] >> (14 - bit) & 1 == 1);
            lit.for_each(|bit| sheet.put_pixel(left + bit % 3, y + 1 + bit / 3, INK));
        }
        let cell = RgbaImage::from_pixel(picture.width(), picture.height(), CELL);
        for layer in [&cell, picture] {
            lay(&mut sheet, layer, x.into(), (y + LABEL).into());
        }
    }
    Ok(sheet)
}
