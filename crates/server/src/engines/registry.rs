//! The list of engines: `engines.json` in the data folder, and the programs in `engines` beside it.

use std::char::REPLACEMENT_CHARACTER;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chuhe_app::error::{ApiError, ErrorCode};
use chuhe_app::own_engine::{EngineTrouble, TroubleKind};
use chuhe_records::AtomicFile;
use chuhe_store::StoreError;
use chuhe_store::played::{MOST_NAME_CHARS, shortened_name, tidy_name};
use serde::{Deserialize, Serialize};

use super::entry::is_unset;
use super::{Entry, OptionChanges, Profile, folder, options, trial};

const VERSION: u32 = 1;

/// It reads the disk each time, so a running app sees what a command has changed.
#[derive(Clone, Debug)]
pub struct Registry {
    data_folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Listing {
    version: u32,
    engines: Vec<Entry>,
}

#[derive(Debug, thiserror::Error)]
pub enum RegistryError {
    #[error(transparent)]
    Engine(#[from] EngineTrouble),
    #[error("cannot use {}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("there is no program {}", .0.display())]
    NoProgram(PathBuf),
    #[error("there is an engine called {0} already; remove it, or choose another --name")]
    Taken(String),
    #[error("an engine's name must have from 1 to {MOST_NAME_CHARS} characters")]
    BadName,
    #[error("this engine is in the engines' folder; take {} out of it", .0.display())]
    InFolder(PathBuf),
}

impl From<RegistryError> for ApiError {
    fn from(error: RegistryError) -> Self {
        match error {
            RegistryError::Engine(trouble) => trouble.into(),
            _ => Self::new(ErrorCode::Store, error),
        }
    }
}

/// The app runs in another folder, and perhaps with another `PATH`.
fn locate(program: &Path) -> Result<PathBuf, RegistryError> {
    let path = if program.is_file() { Some(program.into()) } else { which::which(program).ok() };
    let path = path.and_then(|path| std::path::absolute(path).ok());
    path.ok_or_else(|| RegistryError::NoProgram(program.into()))
}

impl Registry {
    /// In this data folder, or else the usual one.
    pub fn open(data_folder: Option<&Path>) -> Result<Self, StoreError> {
        Ok(Self::at(&data_folder.map_or_else(chuhe_store::folder::default, |own| Ok(own.into()))?))
    }

    pub(crate) fn at(data_folder: &Path) -> Self {
        Self { data_folder: std::path::absolute(data_folder).unwrap_or(data_folder.into()) }
    }

    pub fn engines_folder(&self) -> PathBuf {
        self.data_folder.join("engines")
    }

    fn file(&self) -> PathBuf {
        self.data_folder.join("engines.json")
    }

    fn unusable(&self, cause: impl ToString) -> RegistryError {
        RegistryError::File { path: self.file(), cause: cause.to_string() }
    }

    pub fn list(&self) -> Result<Vec<Entry>, RegistryError> {
        let (settings, mut engines): (Vec<_>, Vec<_>) =
            self.read()?.into_iter().partition(|entry| is_unset(&entry.path));
        for found in folder::scan(&self.engines_folder()) {
            if !engines.iter().any(|own| own.is_called(&found.name) || own.path == found.path) {
                let own = settings.iter().find(|own| own.is_called(&found.name)).cloned();
                let Entry { name, path, found_in, .. } = found;
                engines.push(Entry { name, path, found_in, ..own.unwrap_or_default() });
            }
        }
        Ok(engines)
    }

    pub fn find(&self, name: &str) -> Result<Entry, RegistryError> {
        let found = self.list()?.into_iter().find(|entry| entry.is_called(name));
        Ok(found
            .ok_or_else(|| TroubleKind::Unknown.of(&shortened_name(name).unwrap_or_default()))?)
    }

    /// Starts the engine to ask what it is.
    pub fn profile(&self, name: &str) -> Result<Profile, RegistryError> {
        Ok(trial::interview(&self.find(name)?)?)
    }

    /// Registers the engine if it makes a legal move. Without a name it gets the one that it gives.
    pub fn add(&self, mut entry: Entry) -> Result<Profile, RegistryError> {
        entry.path = locate(&entry.path)?;
        let is_named = !entry.name.is_empty();
        entry.name = match is_named {
            true => tidy_name(&entry.name).filter(|name| name.chars().count() <= MOST_NAME_CHARS),
            false => shortened_name(&entry.path.file_stem().unwrap_or_default().to_string_lossy()),
        }
        .ok_or(RegistryError::BadName)?;
        let wanted = entry.options.drain(..).map(|(name, value)| (name, Some(value))).collect();
        let mut profile = trial::interview(&entry)?;
        options::apply(&mut profile, &wanted)?;
        trial::try_out(&mut profile)?;
        // Older engines write their names in GBK.
        let title = profile.title.as_deref().filter(|title| !title.contains(REPLACEMENT_CHARACTER));
        if let Some(title) = title.and_then(shortened_name).filter(|_| !is_named) {
            profile.entry.name = title;
        }
        self.change(|engines| {
            let Entry { name, path, .. } = &profile.entry;
            let is_rival = |other: &Entry| {
                other.is_called(name) && (other.found_in.is_none() || other.path != *path)
            };
            if self.list()?.iter().any(is_rival) {
                return Err(RegistryError::Taken(name.clone()));
            }
            engines.retain(|other| !other.is_called(name));
            engines.push(profile.entry.clone());
            Ok(())
        })?;
        Ok(profile)
    }

    pub fn remove(&self, name: &str) -> Result<(), RegistryError> {
        self.change(|engines| match self.find(name)? {
            Entry { found_in: Some(_), path, .. } => Err(RegistryError::InFolder(path)),
            _ => {
                engines.retain(|entry| !entry.is_called(name));
                Ok(())
            }
        })
    }

    /// Keeps the changes if the engine plays with them.
    pub fn set_options(
        &self,
        mut profile: Profile,
        changes: &OptionChanges,
    ) -> Result<Profile, RegistryError> {
        options::apply(&mut profile, changes)?;
        trial::try_out(&mut profile)?;
        self.change(|engines| {
            // Someone else may have changed it during the trial.
            profile.entry = self.find(&profile.entry.name)?;
            options::apply(&mut profile, changes)?;
            let mut entry = profile.entry.clone();
            if entry.found_in.is_some() {
                entry.path.clear();
            }
            match engines.iter_mut().find(|own| own.is_called(&entry.name)) {
                Some(own) => *own = entry,
                None => engines.push(entry),
            }
            Ok(())
        })?;
        Ok(profile)
    }

    fn read(&self) -> Result<Vec<Entry>, RegistryError> {
        #[derive(Deserialize)]
        struct Heading {
            version: u32,
        }

        let text = match fs::read_to_string(self.file()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            text => text.map_err(|error| self.unusable(error))?,
        };
        let text = text.trim_start_matches('\u{feff}');
        let Heading { version } =
            serde_json::from_str(text).map_err(|error| self.unusable(error))?;
        if version > VERSION {
            return Err(self.unusable("a newer Chuhe has written it"));
        }
        let listing: Listing = serde_json::from_str(text).map_err(|error| self.unusable(error))?;
        let is_misnamed = |Entry { name, .. }: &Entry| shortened_name(name).as_ref() != Some(name);
        match listing.engines.iter().position(is_misnamed) {
            Some(index) => Err(self.unusable(format!(
                "engine {} needs a name of one plain line, with 1 to {MOST_NAME_CHARS} characters",
                index + 1
            ))),
            None => Ok(listing.engines),
        }
    }

    fn change(
        &self,
        change: impl FnOnce(&mut Vec<Entry>) -> Result<(), RegistryError>,
    ) -> Result<(), RegistryError> {
        let lock = || {
            fs::create_dir_all(self.engines_folder())?;
            let lock = File::create(self.engines_folder().join(".lock"))?;
            lock.lock().map(|()| lock)
        };
        let _lock = lock().map_err(|error| self.unusable(error))?;
        let mut engines = self.read()?;
        change(&mut engines)?;
        let write = || {
            let mut file = AtomicFile::create(self.file())?;
            serde_json::to_writer_pretty(&mut file, &Listing { version: VERSION, engines })?;
            writeln!(file)?;
            file.commit()
        };
        write().map_err(|error| self.unusable(error))
    }
}
