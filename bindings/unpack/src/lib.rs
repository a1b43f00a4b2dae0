//! Decompresses LZMA, in which the engine takes a quarter less than in gzip. JavaScript has no
//! decoder of its own for it. `../js/src/load.ts` calls this once and then drops it.

#![expect(unsafe_code, reason = "exports are marked unsafe, though no code is")]

use std::cell::RefCell;
use std::io::Read;

use lzma_rust2::LzmaReader;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for the compressed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *const u8 {
    BUFFER.set(vec![0; length]);
    buffer_start()
}

/// Decompresses the buffer, and gives its new length: 0, which is no module, if it is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> usize {
    let (packed, mut bytes) = (BUFFER.take(), Vec::new());
    let reader = LzmaReader::new_mem_limit(&packed[..], u32::MAX, None);
    let length = reader.and_then(|mut reader| reader.read_to_end(&mut bytes));
    BUFFER.set(bytes);
    length.unwrap_or(0)
}

/// Where the buffer lies in the module's memory.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_start() -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}
