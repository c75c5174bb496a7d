//! An image as a PNG file.

use crate::report::Image;

/// A small image is magnified to about this many pixels.
const USUAL_SIZE: usize = 512;

pub fn encode(image: &Image) -> Result<Vec<u8>, png::EncodingError> {
    let image = image.fitted(usize::MAX, usize::MAX, USUAL_SIZE);
    let mut file = Vec::new();
    let side =
        |length: usize| u32::try_from(length).map_err(|_| png::EncodingError::LimitsExceeded);
    let mut encoder = png::Encoder::new(&mut file, side(image.columns)?, side(image.rows())?);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(image.pixels.as_flattened())?;
    writer.finish()?;
    Ok(file)
}
