//! The options about the C library, with their paths as the generated project sees them.

use std::path::{Component, Path, PathBuf};

use super::arguments;
use crate::diagnostic::{Diagnostic, cannot};
use crate::model::Model;
use crate::package::{Archive, Native};
use crate::target::{Gated, Platforms};

/// Also gives the headers.
pub fn options(
    arguments: &arguments::Native,
    model: &Model,
    output: &Path,
) -> Result<(Native, Vec<String>), Diagnostic> {
    let sources = normal(&output.join("src"))?;
    let from_sources = |path: &Path| {
        let steps = relative(&sources, &normal(path)?);
        let steps = Vec::from_iter(steps.iter().map(|step| step.to_string_lossy()));
        Ok::<_, Diagnostic>(steps.join("/"))
    };
    // An absolute path is the user's to keep true on each machine.
    let given = |path: &String| match Path::new(path).is_absolute() {
        true => Ok(path.clone()),
        false => from_sources(path.as_ref()),
    };
    let archive = |path: &String| {
        let file = normal(path.as_ref())?;
        let has_project = |folder: &Path| {
            ["dune-project", "dune-workspace"].iter().any(|name| folder.join(name).exists())
        };
        let mut shared = sources.ancestors().skip(1).filter(|folder| file.starts_with(folder));
        let is_tracked = Path::new(path).is_absolute()
            || sources.parent().is_some_and(|project| file.starts_with(project))
            || shared.any(has_project);
        Ok::<_, Diagnostic>(Archive { path: given(path)?, is_tracked })
    };

    let mut library_paths = Vec::new();
    for path in &arguments.library_path {
        library_paths.push(Gated { platforms: Platforms::all(), value: given(path)? });
    }
    for Gated { platforms, value } in &model.linking.folders {
        library_paths.push(Gated { platforms: *platforms, value: from_sources(value)? });
    }
    let mut include_paths =
        arguments.include_path.iter().map(given).collect::<Result<Vec<_>, _>>()?;
    let mut headers = Vec::new();
    for header in &arguments.header {
        match header.rsplit_once('/').filter(|_| is_relative_file(header)) {
            Some((folder, name)) => {
                include_paths.push(from_sources(folder.as_ref())?);
                headers.push(name.into());
            }
            None => headers.push(header.clone()),
        }
    }
    let native = Native {
        packages: arguments.pkg_config.clone(),
        libraries: [&arguments.link[..], &arguments.framework].concat(),
        library_paths,
        archives: arguments.archive.iter().map(archive).collect::<Result<_, _>>()?,
        is_linked_by_program: arguments.linked_by_program,
        include_paths,
        defines: arguments.define.clone(),
    };
    Ok((native, headers))
}

/// Any other header is one that the C compiler searches for.
pub fn is_relative_file(header: &str) -> bool {
    header.starts_with("./") || header.starts_with("../")
}

/// The path as the current folder sees it.
pub fn from_here(path: &Path) -> Result<PathBuf, Diagnostic> {
    match path.is_absolute() {
        true => Ok(relative(&normal(".".as_ref())?, &normal(path)?)),
        false => Ok(path.into()),
    }
}

/// An absolute path with no `.` or `..`. Like dune, it follows no link.
fn normal(path: &Path) -> Result<PathBuf, Diagnostic> {
    let mut normal = PathBuf::new();
    for step in
        std::path::absolute(Path::new(".").join(path)).map_err(cannot("find", path))?.components()
    {
        match step {
            Component::ParentDir => drop(normal.pop()),
            step => normal.push(step),
        }
    }
    Ok(normal)
}

fn relative(from: &Path, to: &Path) -> PathBuf {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let up = from.iter().skip(shared).map(|_| "..".as_ref());
    let steps: PathBuf = up.chain(to.iter().skip(shared)).collect();
    if steps.as_os_str().is_empty() { ".".into() } else { steps }
}
