//! Native simulation: the rust-hdl circuit, clocked in a direct loop.

mod checked;
mod core;
mod waveform;

pub use self::core::Core;
pub use crate::circuit::CorruptState;
pub use checked::{CheckedCore, Difference, Mismatch, Step};
pub(crate) use waveform::waveform_stamp;
pub use waveform::write_waveform;
