//! Turns a request for `daily/today` into one for a date, before anything is cached or shared by
//! its key. So no answer outlives its day, and all the zones that have one date share an answer.

use std::time::Duration;

use crate::calendar::Calendar;
use crate::input::{Arguments, quoted};
use crate::problem::Problem;

const DATE: &str = "date";
const TIME_ZONE: &str = "time_zone";

/// Puts the date in the place of `today`, and gives how long that will hold. `None` if the request
/// names its date.
pub(crate) fn resolve(
    arguments: &mut Arguments,
    calendar: &dyn Calendar,
) -> Result<Option<Duration>, Problem> {
    let is_today = arguments.get(DATE).is_some_and(|date| date.eq_ignore_ascii_case("today"));
    // The plus of `Etc/GMT+5` arrives as a space unless it is percent-encoded.
    let zone = arguments.remove(TIME_ZONE).map(|zone| zone.trim().replace(' ', "+"));
    if !is_today && zone.is_none() {
        return Ok(None);
    }
    let zone = zone.as_deref().unwrap_or("UTC");
    let today = calendar.today(zone).ok_or_else(|| {
        let detail = format!(
            "There is no time zone {}. Give an IANA name, such as Europe/Berlin.",
            quoted(zone)
        );
        Problem::invalid(TIME_ZONE, detail)
    })?;
    if is_today {
        arguments.set(DATE, today.date);
    }
    Ok(is_today.then_some(today.time_left))
}
