//! Local time.

use std::time::SystemTime;

use jiff::Timestamp;
use jiff::tz::TimeZone;

/// A moment as the local clock shows it, in seconds from the start of 1970.
pub fn local_seconds(moment: SystemTime) -> f64 {
    let moment = Timestamp::try_from(moment).unwrap_or_default();
    moment.as_duration().as_secs_f64() + f64::from(TimeZone::system().to_offset(moment).seconds())
}
