#pragma once

#include "model/io/read.h"

#include <QIODevice>

#include <memory>

namespace lacuna {

/// The folder or archive that a ratings file is in.
struct FileFolder {
    /// The ratings file's own name.
    QString ratingsFile;
    /// Null if there is no such file.
    std::function<std::unique_ptr<QIODevice>(const QString& name)> open;
};

/// With titles from the file that an option names, or else from MovieLens's companion to the ratings file.
/// If they cannot be read, there is a note and the ratings come back as they are.
Ratings withItemTitles(const Ratings& ratings, const FileFolder& folder, const ReadOptions& options,
                       std::vector<Note>& notes, const Progress& progress);

/// The files that titles may be taken from, unasked, when this one is read. They need not exist.
QStringList titleFilesBeside(const QString& path);

} // namespace lacuna
