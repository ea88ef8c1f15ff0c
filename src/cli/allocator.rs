//! Makes the memory that is freed go back to the system.
//!
//! By default glibc gives each thread its own pool of memory, and keeps up to 64 MiB in each once a
//! large block has been freed. Under large uploads, that more than doubled what the service took.

/// It must be called before any thread is started.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "glibc's settings have no safe interface")]
pub fn configure() {
    let settings = [
        // A step at twice the size is under this threshold, so drawing reuses its memory.
        (libc::M_MMAP_THRESHOLD, 2 << 20),
        (libc::M_TRIM_THRESHOLD, 8 << 20),
        (libc::M_ARENA_MAX, 2),
        // Small freed blocks are otherwise kept apart. In a shared pool they then split the room
        // that pictures are drawn in, and a long crawl takes more than twice the memory.
        (libc::M_MXFAST, 0),
    ];
    for (parameter, value) in settings {
        // SAFETY: `mallopt` takes two integers, and no other thread is allocating yet.
        unsafe { libc::mallopt(parameter, value) };
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn configure() {}
