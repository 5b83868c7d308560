//! The most memory that the process has held, on Linux only.

use crate::table::figure;

/// The peak while `work` runs, in MB.
pub fn peak(work: impl FnOnce()) -> String {
    const RESET_PEAK: &str = "5";
    std::fs::write("/proc/self/clear_refs", RESET_PEAK).ok();
    work();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
    peak.map_or(String::new(), |kilobytes: f64| figure(kilobytes / 1024.0))
}
