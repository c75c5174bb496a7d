//! Colours, and scales of them.

/// Red, green and blue.
pub type Colour = [u8; 3];

/// From low to high. It grows lighter all the way, so it reads the same without colour.
pub const HEAT: [Colour; 5] =
    [[20, 16, 72], [110, 34, 140], [212, 66, 92], [250, 156, 48], [252, 244, 170]];

const NAMED: [(&str, Colour); 14] = [
    ("blue", [52, 120, 220]),
    ("red", [222, 66, 56]),
    ("green", [48, 164, 84]),
    ("orange", [240, 148, 32]),
    ("purple", [156, 92, 204]),
    ("cyan", [32, 176, 192]),
    ("brown", [160, 108, 64]),
    ("magenta", [220, 80, 176]),
    ("yellow", [220, 196, 32]),
    ("pink", [244, 150, 180]),
    ("gray", [128, 128, 128]),
    ("grey", [128, 128, 128]),
    ("black", [0, 0, 0]),
    ("white", [255, 255, 255]),
];

pub fn named_colour(name: &str) -> Option<Colour> {
    NAMED.iter().find(|(known, _)| name.eq_ignore_ascii_case(known)).map(|&(_, colour)| colour)
}

/// The colour of a series that was given none.
pub fn series_colour(number: usize) -> Colour {
    NAMED[number % 8].1
}

/// The colour that lies a fraction of the way along a scale, which must have at least one.
pub fn blend(scale: &[Colour], fraction: f64) -> Colour {
    let place = fraction.clamp(0.0, 1.0) * (scale.len() - 1) as f64;
    let (below, above) = (scale[place.floor() as usize], scale[place.ceil() as usize]);
    [0, 1, 2].map(|part| {
        (f64::from(below[part]) * (1.0 - place.fract()) + f64::from(above[part]) * place.fract())
            .round() as u8
    })
}
