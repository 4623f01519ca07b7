//! Works out what the relinker would know of a table, for a back end that was built from source.
//! Mirrors `llvm/host/source.cpp`.

use std::ffi::{CStr, CString, c_char};

use matchjit_tables::{Kind, gisel::extent};
use xxhash_rust::xxh3::xxh3_128;

use crate::{
    hook::{guarded, release_of},
    settings::stop,
};

#[repr(C)]
struct Opened {
    name: *const c_char,
    identity: *const c_char,
    size: usize,
}

/// # Safety
///
/// `bytes` must be a whole table from TableGen, `build` a C string, and `class` must point to
/// `class_len` bytes.
#[unsafe(no_mangle)]
unsafe extern "C" fn matchjit_gisel_identify(
    bytes: *const u8,
    release: u32,
    build: *const c_char,
    class: *const u8,
    class_len: usize,
    is_combiner: bool,
) -> Opened {
    guarded(|| {
        // SAFETY: as above.
        let (build, class) =
            unsafe { (CStr::from_ptr(build), std::slice::from_raw_parts(class, class_len)) };
        let class = String::from_utf8_lossy(class);
        let kind = if is_combiner { Kind::Combiner } else { Kind::Gisel };
        let name = kind.table_name(class.rsplit("::").next().unwrap_or_default());
        // SAFETY: in a whole table, `extent` stays within bounds.
        let size = extent(release_of(release), |offset| unsafe { bytes.add(offset).read() });
        let size = size.unwrap_or_else(|error| stop(format!("{name}: {error}")));
        // SAFETY: that is the table's size.
        let hash = xxh3_128(unsafe { std::slice::from_raw_parts(bytes, size) });
        let identity = format!("{name} {build:?} {hash:x}");
        let [name, identity] =
            [name, identity].map(|text| CString::new(text).unwrap_or_default().into_raw());
        Opened { name, identity, size }
    })
}
