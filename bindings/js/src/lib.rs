//! What `index.ts` calls. A request and then its response pass through one buffer.

#![expect(unsafe_code, reason = "exports and imports are marked unsafe, though no code is")]

use std::cell::RefCell;
use std::time::Duration;

use pourhouse_core::Budget;
use pourhouse_operations::host::{Calendar, Today, call_with};

#[cfg_attr(target_family = "wasm", link(wasm_import_module = "host"))]
unsafe extern "C" {
    /// A steady clock in milliseconds. The standard library has none here.
    safe fn now() -> f64;
    /// The date as the number YYYYMMDD in the time zone whose name is in these bytes, or 0 if there
    /// is no such zone. It only reads them.
    safe fn today(name: *const u8, length: usize) -> u32;
}

/// JavaScript's own clock and time zones, so that the package need not carry a copy of those.
struct HostCalendar;

impl Calendar for HostCalendar {
    fn today(&self, time_zone: &str) -> Option<Today> {
        let digits = today(time_zone.as_ptr(), time_zone.len());
        let date = format!("{:04}-{:02}-{:02}", digits / 10_000, digits / 100 % 100, digits % 100);
        // Nothing here keeps an answer.
        (digits > 0).then_some(Today { date, time_left: Duration::ZERO })
    }
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for a request: the method, the address and the body, one after another.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *const u8 {
    BUFFER.set(vec![0; length]);
    buffer_start()
}

/// Answers the request, and gives the status. The buffer then holds the media type, a line end and
/// the body. `random` is a whole number below 2^53.
#[unsafe(no_mangle)]
pub extern "C" fn answer(method_length: usize, address_length: usize, random: f64) -> u16 {
    let (began, request) = (now(), BUFFER.take());
    let (method, rest) = request.split_at(method_length);
    let (address, body) = rest.split_at(address_length);
    let [method, address] = [method, address].map(String::from_utf8_lossy);
    let within = |time: Duration| {
        let deadline = began + time.as_secs_f64() * 1000.0;
        Budget::default().stopped_by(move || now() >= deadline)
    };
    let response = call_with(&method, &address, &HostCalendar, |request| {
        request.run_alone(body, &(), within, random as u64)
    });
    BUFFER.set([response.media_type.as_bytes(), b"\n", &response.body].concat());
    response.status
}

/// Where the buffer lies in the module's memory.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_start() -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

/// How many bytes it holds.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
