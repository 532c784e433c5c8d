//! Running what the model wrote, inside bubblewrap.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use dryfork_conformance::{Finished, Ran, run_limited};

use super::config::Job;
use super::workspace::{MOUNT, Workspace};
use crate::failure::Failure;

/// All of this machine that a command sees, besides the folders that the researcher names.
const SYSTEM: [&str; 8] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib64",
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
];
const PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
const OUR_PROGRAMS: [&str; 2] = ["dryfork", "dryfork-arena"];

const MAX_PROCESSES: u32 = 1_024;
/// A command is stopped once it has written this much to either of its streams.
const MAX_OUTPUT: usize = 64 << 20;
const GIT_TIME: Duration = Duration::from_secs(600);

/// A kill may have left a lock, or a commit that the records never heard of.
const COMMIT: &str = r#"
export GIT_DIR=/dryfork/history GIT_WORK_TREE=$PWD EMAIL=build@dryfork.invalid
export GIT_AUTHOR_NAME="$2" GIT_COMMITTER_NAME=dryfork-arena
find $GIT_DIR -name '*.lock' -delete
git init --quiet --initial-branch=main && git config core.worktree ../work
git add --all --ignore-errors
[ "$(git log -1 --format=%s)" = "$1" ] && again=--amend
git -c gc.autoDetach=false commit --quiet --allow-empty $again --message "$1" && git rev-parse HEAD
"#;

/// What a command may write to, besides a `/tmp` of its own.
#[derive(Clone, Copy)]
pub(super) enum Writes {
    /// So that a program under test cannot keep the unseen cases.
    Nothing,
    NamedFolders,
    History,
}

pub(super) struct Sandbox {
    /// The arguments that every command has.
    walls: Vec<OsString>,
    work: PathBuf,
    history: PathBuf,
    writable: Vec<String>,
    memory: u64,
}

impl Sandbox {
    pub(super) fn new(job: &Job, folder: &Path, workspace: &Workspace) -> Result<Self, Failure> {
        let memory = job.conditions.limits.memory_mib << 20;
        let sandbox = Self {
            walls: walls(&job.visible, folder, memory),
            work: workspace.root.clone(),
            history: folder.join("history"),
            writable: job.conditions.task.writable.clone(),
            memory,
        };
        dryfork_disk::create_folder(&sandbox.history)?;
        for name in &sandbox.writable {
            dryfork_disk::create_folder(&sandbox.work.join(name))?;
        }
        let trial = sandbox.run(&["git", "--version"], b"", Writes::Nothing, GIT_TIME)?;
        Ran::from(trial).trouble.map_or(Ok(sandbox), |trouble| Err(no_sandbox(&trouble)))
    }

    pub(super) fn run(
        &self,
        program: &[&str],
        input: &[u8],
        writes: Writes,
        time: Duration,
    ) -> Result<Finished, Failure> {
        let mut command = Command::new("bwrap");
        // Bubblewrap's own environment can be read from inside, so it must not have the key either.
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command.args(&self.walls).arg("--ro-bind").arg(&self.work).arg(MOUNT);
        match writes {
            Writes::Nothing => {}
            Writes::NamedFolders => {
                for name in &self.writable {
                    command.arg("--bind").arg(self.work.join(name)).arg(format!("{MOUNT}/{name}"));
                }
            }
            Writes::History => {
                command.arg("--bind").arg(&self.history).arg("/dryfork/history");
            }
        }
        command.args(["--remount-ro", "/", "--chdir", MOUNT, "prlimit", "--core=0"]);
        command.args(["data", "fsize"].map(|limit| format!("--{limit}={}", self.memory)));
        command.arg(format!("--nproc={MAX_PROCESSES}")).arg("--").args(program);
        run_limited(command, input, time, MAX_OUTPUT).map_err(|why| no_sandbox(&why.to_string()))
    }

    /// Git runs inside too, as the folder may hold settings that would make it run something.
    pub(super) fn commit(&self, subject: &str, author: &str) -> Result<Ran, Failure> {
        let program = ["sh", "-c", COMMIT, "commit", subject, author];
        self.run(&program, b"", Writes::History, GIT_TIME).map(Ran::from)
    }
}

fn no_sandbox(why: &str) -> Failure {
    Failure::other(format!(
        "there is no sandbox, and a model's code is never run without one ({why}). \
         It needs Linux, with bubblewrap, git and prlimit installed"
    ))
}

fn walls(visible: &[PathBuf], folder: &Path, memory: u64) -> Vec<OsString> {
    let fixed = format!(
        "--unshare-all --cap-drop ALL --die-with-parent --new-session --clearenv --proc /proc \
         --dev /dev --size {memory} --tmpfs /dev/shm --remount-ro /dev --size {memory} --tmpfs /tmp \
         --setenv HOME /tmp --setenv LANG C.UTF-8 --setenv PYTHONDONTWRITEBYTECODE 1"
    );
    let mut walls: Vec<OsString> = fixed.split(' ').map(OsString::from).collect();
    let mut add = |option: &str, paths: &[&Path]| {
        walls.push(option.into());
        walls.extend(paths.iter().map(OsString::from));
    };
    let shown: Vec<&Path> =
        SYSTEM.iter().map(Path::new).chain(visible.iter().map(|it| &**it)).collect();
    for &path in &shown {
        add("--ro-bind-try", &[path, path]);
    }
    let programs: Vec<_> =
        visible.iter().map(|it| it.join("bin")).chain(PATH.map(PathBuf::from)).collect();
    let path = env::join_paths(&programs).unwrap_or_else(|_| PATH.join(":").into());
    add("--setenv", &["PATH".as_ref(), path.as_ref()]);

    // `/bin` is often `/usr/bin` too, and each view of a file has to be covered.
    let views = |hidden: &Path| -> Vec<PathBuf> {
        let view =
            |&root: &&Path| Some(root.join(hidden.strip_prefix(root.canonicalize().ok()?).ok()?));
        shown.iter().filter_map(view).collect()
    };
    for view in our_programs(&programs).iter().flat_map(|program| views(program)) {
        add("--ro-bind", &["/dev/null".as_ref(), &view]);
    }
    for view in views(folder) {
        add("--tmpfs", &[&view]);
        add("--remount-ro", &[&view]);
    }
    walls
}

/// This program, and any of ours that is beside it or on the sandbox's path.
fn our_programs(path: &[PathBuf]) -> Vec<PathBuf> {
    let this = env::current_exe().ok();
    let folders = path.iter().map(|it| &**it).chain(this.as_deref().and_then(Path::parent));
    let named = folders.flat_map(|folder| OUR_PROGRAMS.map(|name| folder.join(name)));
    let mut found: Vec<_> = named.chain(this.clone()).flat_map(fs::canonicalize).collect();
    found.sort();
    found.dedup();
    found
}
