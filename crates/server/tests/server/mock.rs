//! A shell script that stands in for an engine of the user's.

#![allow(dead_code, reason = "each of its users needs a different part")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// It counts ranks from 1, and knows one move for each side. While there is a file `fault` beside
/// it, it runs that in place of any search but the opening one.
const SCRIPT: &str = r#"#!/bin/sh
echo $$ >> pids
while read -r line; do
  echo "$line" >> heard
  case $line in
    uci) echo 'id name Mock 1.0'
      echo 'option name Skill Level type spin default 20 min 0 max 20'
      echo 'option name Hash type spin default 16 min 1 max 33554432'
      echo 'option name MultiPV type spin default 1 min 1 max 2'
      echo 'option name OwnBook type check default true'
      echo 'option name Debug Log File type string default'
      echo 'option name Analysis_Contempt type combo default Both var Both var Off'
      echo uciok;;
    isready) echo readyok;;
    position*moves*) best=h10g8 second=b10c8;;
    position*) best=h3e3 second=b1c3;;
    go*) if [ $best = h10g8 ] && [ -f fault ]; then . ./fault; else
        echo "info depth 7 multipv 1 score cp 35 nodes 2000 time 2 pv $best a1a9"
        echo "info depth 7 multipv 2 score cp -10 pv $second"
        echo "bestmove $best"
      fi;;
    quit) exit;;
  esac
done
"#;

/// Its folder.
pub struct Mock(pub PathBuf);

impl Mock {
    /// Puts one in the engines' folder.
    pub fn install(data_folder: &Path, name: &str) -> Self {
        Self::install_script(data_folder, name, SCRIPT)
    }

    pub fn install_script(data_folder: &Path, name: &str, script: &str) -> Self {
        let folder = data_folder.join("engines").join(name);
        fs::create_dir_all(&folder).unwrap();
        // A file that any of our threads has open for writing cannot be run.
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$1" > "$0"; chmod +x "$0""#]);
        assert!(write.arg(folder.join(name)).arg(script).status().unwrap().success());
        Self(folder)
    }

    pub fn fail_by(&self, script: &str) {
        fs::write(self.0.join("fault"), script).unwrap();
    }

    pub fn mend(&self) {
        fs::remove_file(self.0.join("fault")).unwrap();
    }

    pub fn heard(&self) -> String {
        fs::read_to_string(self.0.join("heard")).unwrap_or_default()
    }

    pub fn pids(&self) -> Vec<String> {
        let pids = fs::read_to_string(self.0.join("pids")).unwrap_or_default();
        pids.lines().map(str::to_owned).collect()
    }

    /// Waits until no process of it is left, and says whether that came about.
    pub fn dies_out(&self) -> bool {
        let is_alive = |pid: &String| {
            let state =
                Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
            state.trim_ascii().first().is_some_and(|&state| state != b'Z')
        };
        (0..500).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            !self.pids().iter().any(is_alive)
        })
    }
}
