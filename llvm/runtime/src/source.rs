//! Works out what the linker would know of a table, for a back end that was built from source.

use std::ffi::{CStr, CString, c_char};

use matchjit_abi::gisel::Identified;
use matchjit_tables::{Kind, gisel::extent};
use xxhash_rust::xxh3::xxh3_128;

use crate::fatal::{guarded, release_of, stop};

/// # Safety
///
/// `bytes` must be a whole table from TableGen, `build` a C string, and `class` must point to
/// `class_len` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn matchjit_gisel_identify(
    bytes: *const u8,
    release: u32,
    build: *const c_char,
    class: *const c_char,
    class_len: usize,
    is_combiner: bool,
) -> Identified {
    guarded(|| {
        // SAFETY: the caller passes a C string, and `class_len` bytes at `class`.
        let (build, class) =
            unsafe { (CStr::from_ptr(build), matchjit_abi::slice(class.cast(), class_len)) };
        let class = String::from_utf8_lossy(class);
        let kind = if is_combiner { Kind::Combiner } else { Kind::Gisel };
        let name = kind.table_name(class.rsplit("::").next().unwrap_or_default());
        // SAFETY: the caller passes a whole table at `bytes`, and `extent` reads only within one.
        let size = extent(release_of(release), |offset| unsafe { bytes.add(offset).read() });
        let size = size.unwrap_or_else(|error| stop(format!("{name}: {error}")));
        // SAFETY: `extent` has found that the table at `bytes` has this size.
        let hash = xxh3_128(unsafe { std::slice::from_raw_parts(bytes, size) });
        let identity = format!("{name} {build:?} {hash:x}");
        let [name, identity] =
            [name, identity].map(|text| CString::new(text).unwrap_or_default().into_raw());
        Identified { name, identity, size }
    })
}
