//! Threads that borrow from their caller, who waits for them.

use std::thread;

/// Runs `helper` on `count` new threads, numbered from 1, and `own` on this one. Returns when all have finished.
pub fn run_with_helpers(count: usize, helper: impl Fn(usize) + Sync, own: impl FnOnce()) {
    let helper = &helper;
    thread::scope(|scope| {
        for number in 1..=count {
            scope.spawn(move || helper(number));
        }
        own();
    });
}
