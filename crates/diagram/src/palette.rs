//! The colours of a GIF. One palette serves every frame, so that nothing flickers.

use std::collections::HashMap;

use color_quant::NeuQuant;
use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

/// The last index is no colour: it lets the frame before show through.
pub const TRANSPARENT: u8 = 255;

/// About how many pixels the quantizer learns from, whatever the picture's size.
const SAMPLE_PIXELS: usize = 60_000;

pub struct Palette {
    quantizer: NeuQuant,
    known: HashMap<[u8; 4], u8>,
}

impl Palette {
    /// Fits the colours of some opaque pictures.
    pub fn new(pictures: &[Pixmap]) -> Palette {
        let pixels = pictures.iter().flat_map(|picture| picture.pixels());
        let stride = (pixels.clone().count() / SAMPLE_PIXELS) | 1;
        let sample: Vec<u8> = pixels.step_by(stride).flat_map(|&pixel| rgba(pixel)).collect();
        Palette { quantizer: NeuQuant::new(1, TRANSPARENT.into(), &sample), known: HashMap::new() }
    }

    pub fn rgb(&self) -> Vec<u8> {
        self.quantizer.color_map_rgb()
    }

    pub fn index_of(&mut self, pixel: PremultipliedColorU8) -> u8 {
        let colour = rgba(pixel);
        *self.known.entry(colour).or_insert_with(|| self.quantizer.index_of(&colour) as u8)
    }
}

fn rgba(pixel: PremultipliedColorU8) -> [u8; 4] {
    [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
}
