//! The threads of a batch. A step takes about as long as waking a thread does, so the caller works
//! too, and whoever is awake takes the next share.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{hint, process};

use rayon_core::{ThreadPool, ThreadPoolBuilder, Yield};

const MAX_THREADS: usize = 1024;

/// How long a thread watches for the last share, or for the next step, before it goes to sleep.
const PATIENCE: Duration = Duration::from_micros(100);

pub(super) struct Crew {
    /// The threads besides the caller's.
    helpers: usize,
    /// With the process that they are in, as a fork leaves them behind.
    pool: Option<(u32, ThreadPool)>,
}

impl Crew {
    pub(super) fn new(threads: usize, shares: usize) -> Result<Self, String> {
        if !(1..=MAX_THREADS).contains(&threads) {
            return Err(format!("there must be from 1 to {MAX_THREADS} threads"));
        }
        Ok(Self { helpers: threads.min(shares) - 1, pool: None })
    }

    fn pool(&mut self) -> Result<&ThreadPool, String> {
        let here = process::id();
        std::mem::forget(self.pool.take_if(|(process, _)| *process != here));
        let pool = match self.pool.take() {
            Some((_, pool)) => pool,
            None => ThreadPoolBuilder::new()
                .num_threads(self.helpers)
                .build()
                .map_err(|why| format!("the threads cannot be started: {why}"))?,
        };
        Ok(&self.pool.insert((here, pool)).1)
    }

    pub(super) fn share_out<T: Send>(
        &mut self,
        shares: VecDeque<T>,
        work: impl Fn(T) -> Result<(), String> + Sync,
    ) -> Result<(), String> {
        let helpers = self.helpers;
        if helpers == 0 {
            return shares.into_iter().try_for_each(work);
        }
        let (shares, trouble, busy) =
            (Mutex::new(shares), OnceLock::new(), AtomicUsize::new(helpers));
        let drain = |take: fn(&mut VecDeque<T>) -> Option<T>| {
            while let Some(share) = shares.lock().ok().and_then(|mut shares| take(&mut shares)) {
                if let Err(why) = work(share) {
                    trouble.get_or_init(|| why);
                }
            }
        };
        self.pool()?.in_place_scope(|scope| {
            // From opposite ends, so that a game mostly stays in one core's cache.
            for _ in 0..helpers {
                scope.spawn(|_| {
                    drain(VecDeque::pop_back);
                    rayon_core::spawn(linger);
                    busy.fetch_sub(1, Ordering::Release);
                });
            }
            drain(VecDeque::pop_front);
            let since = Instant::now();
            while busy.load(Ordering::Acquire) > 0 && since.elapsed() < PATIENCE {
                hint::spin_loop();
            }
        });
        trouble.into_inner().map_or(Ok(()), Err)
    }
}

/// Keeps a helper awake while Python turns round.
fn linger() {
    let since = Instant::now();
    while since.elapsed() < PATIENCE && rayon_core::yield_now() == Some(Yield::Idle) {
        hint::spin_loop();
    }
}
