#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pasapas::internals::invariants::story(bytes));
