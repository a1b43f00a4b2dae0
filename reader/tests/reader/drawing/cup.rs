//! One cup and what it holds. `x` is measured from its middle, and `up` from its bottom.

use super::canvas::{BLACK, Canvas, Rgb, WHITE, cover, length, mix, rounded};
use super::style::{Filling, Shape, Style};

/// A colour and the number of its symbol, or `None` for a hidden layer.
pub type Paint = Option<(Rgb, usize)>;

pub struct Cup<'a> {
    pub style: &'a Style,
    pub width: f32,
    pub capacity: usize,
}

impl Cup<'_> {
    /// From the outside of the glass to what it holds.
    fn wall(&self) -> f32 {
        (self.style.outline + self.style.inset) * self.width
    }

    fn pitch(&self) -> f32 {
        let ball = self.width - 2.0 * self.wall();
        if self.style.filling.is_ball() {
            ball * self.style.ball_spacing
        } else {
            self.style.pitch * self.width
        }
    }

    fn deeper(&self) -> f32 {
        if self.style.filling.is_ball() { 0.0 } else { self.style.deeper * self.width }
    }

    pub fn height(&self) -> f32 {
        let headroom = if self.style.shape == Shape::Bottle { 0.95 } else { 0.45 };
        self.wall() + self.deeper() + self.capacity as f32 * self.pitch() + headroom * self.width
    }

    /// The distance to the outside of the glass.
    fn glass(&self, x: f32, up: f32) -> f32 {
        let (half, height) = (self.width / 2.0, self.height());
        let body = |half: f32, top: f32, lower: f32, upper: f32| {
            let radius = if up < top / 2.0 { lower } else { upper };
            rounded(x, up - top / 2.0, half, top / 2.0, (radius * half).min(top / 2.0))
        };
        let lip = |reach: f32| {
            rounded(x, up - height + 0.16 * half, reach * half, 0.16 * half, 0.12 * half)
        };
        match self.style.shape {
            Shape::Tube | Shape::OnStand | Shape::Peg => body(half, height, 1.0, 0.1),
            Shape::Open => body(half, height + half, 1.0, 0.0),
            Shape::Lipped => body(half, height, 0.9, 0.0).min(lip(1.18)),
            Shape::Beaker => body(half, height, 0.3, 0.0),
            Shape::Tapered => body(half * (0.8 + 0.2 * up / height), height, 0.3, 0.0),
            Shape::Vase => {
                body(half * (0.9 - 0.1 * (7.0 * up / height + 3.0).sin()), height, 0.6, 0.1)
            }
            Shape::Bottle => {
                let neck = body(0.4 * half, height, 1.0, 0.0).min(lip(0.55));
                body(half, height - half, 0.45, 0.85).min(neck)
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, (middle, bottom): (f32, f32), layers: &[Paint]) {
        let (style, width, height) = (self.style, self.width, self.height());
        let ink = if style.is_dark { WHITE } else { [50.0, 60.0, 80.0] };
        let is_complete = layers.len() == self.capacity
            && layers.iter().all(|layer| layer.is_some() && *layer == layers[0]);
        canvas.paint(
            (middle, bottom - height / 2.0),
            (0.7 * width, height / 2.0 + 0.6 * width),
            |x, y, mut color| {
                let up = height / 2.0 - y;
                let glass = self.glass(x, up).max(if up > height { 9.0 } else { f32::MIN });
                if style.shape == Shape::OnStand {
                    let stand =
                        rounded(x, up + 0.15 * width, 0.3 * width - 0.2 * up, 0.3 * width, 2.0);
                    color = mix(color, ink, 0.8 * cover(stand.max(-glass)));
                }
                if is_complete && style.has_corks {
                    let cork = rounded(x, up - height, 0.3 * width, 0.25 * width, 0.08 * width);
                    color = mix(color, [190.0, 140.0, 85.0], cover(cork));
                }
                if style.has_shadows {
                    let shadow = self
                        .glass(x - 0.1 * width, (up + 0.08 * width).min(height))
                        .max(up - height);
                    color = mix(color, BLACK, 0.25 * cover(shadow / 3.0));
                }
                if glass > 1.0 {
                    return color;
                }
                color = mix(color, WHITE, style.glass_opacity * cover(glass));
                color = mix(
                    color,
                    self.contents(x, up - self.wall() - self.deeper(), color, layers),
                    cover(glass + self.wall()),
                );
                color = mix(color, BLACK, style.shading * (1.0 - up / height) * cover(glass));
                let into_top_slot = (up - self.wall()) / self.pitch() - (self.capacity - 1) as f32;
                let shade = style.shoulder_shade * (0.6 + into_top_slot).min(1.0);
                if into_top_slot > 0.0 {
                    color = mix(color, BLACK, shade * cover(glass + self.wall()));
                }
                let streak = rounded(
                    x + 0.22 * width,
                    up - 0.5 * height,
                    0.05 * width,
                    0.33 * height,
                    0.05 * width,
                );
                color = mix(color, WHITE, style.highlight_opacity * cover(streak));
                let line = cover(glass) - cover(glass + (style.outline * width).max(1.2));
                mix(color, ink, style.outline_opacity * line)
            },
        );
    }

    /// A ball that has been picked up, and waits above the cup.
    pub fn draw_lifted(&self, canvas: &mut Canvas, (middle, bottom): (f32, f32), ball: Paint) {
        let (pitch, centre) = (self.pitch(), (middle, bottom - self.height() - 0.6 * self.pitch()));
        canvas
            .paint(centre, (pitch / 2.0, pitch / 2.0), |x, y, under| self.layer(x, y, under, ball));
    }

    fn contents(&self, x: f32, up: f32, under: Rgb, layers: &[Paint]) -> Rgb {
        let (pitch, across) = (self.pitch(), x / (self.width / 2.0));
        let is_curved = self.style.filling == Filling::CurvedWater;
        let sag = if is_curved {
            0.1 * self.width * (1.0 - across * across).max(0.0).sqrt()
        } else {
            0.0
        };
        let (slot, top) = (((up + sag) / pitch) as usize, layers.len() as f32 * pitch);
        match (layers.get(slot), layers.last()) {
            (Some(&layer), _) => {
                self.layer(x, (slot as f32 + 0.5) * pitch - up - sag, under, layer)
            }
            (None, Some(Some((color, _)))) if up < top + sag => mix(*color, WHITE, 0.3),
            _ => under,
        }
    }

    /// `x` and `y` are measured from the middle of its slot.
    fn layer(&self, x: f32, y: f32, under: Rgb, paint: Paint) -> Rgb {
        let (style, pitch) = (self.style, self.pitch());
        let (veil, mark) =
            if style.has_dark_marks { ([190.0; 3], [60.0; 3]) } else { ([62.0; 3], [230.0; 3]) };
        let (mut color, symbol) = paint.unwrap_or((veil, 0));
        let (radius, size) = (0.48 * pitch / style.ball_spacing, pitch.min(0.8 * self.width));
        let (u, v) = (x / size, y / size);
        match style.filling {
            _ if paint.is_none() => color = mix(color, mark, cover(question_mark(u, v) * size)),
            Filling::CurvedWater => color = mix(color, BLACK, 1.2 * (x / self.width).powi(2)),
            Filling::WaterWithSymbols => {
                color = mix(color, WHITE, 0.9 * cover(sign(symbol, u, v) * size))
            }
            Filling::GlossyBalls => {
                let from_light = length(u + 0.15, v + 0.2);
                color = mix(color, BLACK, 0.9 * from_light * from_light);
                color = mix(color, WHITE, (1.0 - from_light / 0.2).max(0.0));
            }
            Filling::BallsWithFaces => {
                let eyes = length(u.abs() - 0.17, v + 0.1) - 0.07;
                let mouth = ((length(u, v) - 0.26).abs() - 0.03).max(0.13 - v);
                color = mix(color, BLACK, cover(eyes.min(mouth) * size));
            }
            Filling::StripedBalls => {
                let stripe = [u + v, u - v, v][symbol % 3].abs() - 0.09;
                color = mix(color, WHITE, cover(stripe * size));
            }
            _ => {}
        }
        let border = match style.filling {
            Filling::Blocks => {
                rounded(x, y, self.width / 2.0 - self.wall(), 0.46 * pitch, 0.1 * size)
            }
            filling if filling.is_ball() => length(x, y) - radius,
            _ => -1.0,
        };
        mix(under, color, cover(border))
    }
}

fn question_mark(x: f32, y: f32) -> f32 {
    let is_open = x < 0.0 && y > -0.15;
    let hook = if is_open { 1.0 } else { (length(x, y + 0.15) - 0.13).abs() };
    let stem = length(x, y - y.clamp(-0.02, 0.08));
    hook.min(stem).min(length(x, y - 0.26) - 0.01) - 0.045
}

fn sign(symbol: usize, x: f32, y: f32) -> f32 {
    match symbol % 5 {
        0 => length(x, y) - 0.22,
        1 => (length(x, y) - 0.2).abs() - 0.04,
        2 => x.abs() + y.abs() - 0.27,
        3 => rounded(x, y, 0.25, 0.05, 0.0).min(rounded(x, y, 0.05, 0.25, 0.0)),
        _ => rounded(x, y + 0.08, 0.05, 0.18, 0.03).min(length(x, y - 0.23) - 0.06),
    }
}
