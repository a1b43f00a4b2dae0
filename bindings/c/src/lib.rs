//! The functions of `include/pourhouse.h`, which says how to call them.

#![expect(unsafe_code, reason = "C hands over raw pointers")]

use std::ffi::{CStr, c_char, c_void};
use std::panic::{UnwindSafe, catch_unwind};

use pourhouse_operations::host::{Problem, ProblemKind};
use pourhouse_operations::{Response, call};

/// The header's `pourhouse_response`, followed by the memory that its pointers lead into.
#[repr(C)]
pub struct CResponse {
    status: i32,
    media_type: *const c_char,
    body: *const c_char,
    body_length: usize,
    texts: [Vec<u8>; 2],
}

impl From<Response> for CResponse {
    fn from(response: Response) -> Self {
        let (status, body_length) = (response.status.into(), response.body.len());
        let mut texts = [response.media_type.into(), response.body];
        texts.iter_mut().for_each(|text| text.push(0));
        let [media_type, body] = texts.each_ref().map(|text| text.as_ptr().cast());
        Self { status, media_type, body, body_length, texts }
    }
}

/// Answers a request.
///
/// # Safety
///
/// `method` and `address` are null or end with a zero byte, and `body` is null or has
/// `body_length` bytes. None of them changes during the call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pourhouse_call(
    method: *const c_char,
    address: *const c_char,
    body: *const c_void,
    body_length: usize,
) -> *mut CResponse {
    // SAFETY: the caller vouches for each pointer that is not null.
    let text = |text: *const c_char| (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) });
    let [method, address] = [method, address].map(|one| text(one)?.to_str().ok());
    let body = match body_length {
        0 => Some(&[][..]),
        // A negative length that was cast is no length.
        _ if body.is_null() || isize::try_from(body_length).is_err() => None,
        // SAFETY: as above.
        _ => Some(unsafe { std::slice::from_raw_parts(body.cast(), body_length) }),
    };
    let response = match (method, address, body) {
        (Some(method), Some(address), Some(body)) => without_panic(|| call(method, address, body)),
        _ => {
            let detail = "Give the method and the address as UTF-8, and the body with its length.";
            Err(Problem::new(ProblemKind::MalformedRequest, detail)).into()
        }
    };
    Box::into_raw(Box::new(response.into()))
}

/// Frees a response.
///
/// # Safety
///
/// `response` is null, or came from [`pourhouse_call`] and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn pourhouse_free(response: *mut CResponse) {
    if !response.is_null() {
        // SAFETY: it is the box that `pourhouse_call` gave up.
        drop(unsafe { Box::from_raw(response) });
    }
}

fn without_panic(work: impl FnOnce() -> Response + UnwindSafe) -> Response {
    catch_unwind(work).unwrap_or_else(|_| Err(Problem::internal("a call panicked")).into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_is_a_500() {
        let response = super::without_panic(|| panic!("on purpose"));
        assert_eq!((response.status, response.media_type), (500, "application/problem+json"));
    }
}
