#pragma once

#include "model/io/read.h"
#include "model/scene/journal.h"

namespace lacuna {

struct OpenRequest {
    /// A ratings file, a workspace, standard input or pasted text. Ignored if there is a `sample` or a
    /// `journal`.
    Source source;
    ReadOptions options;
    QString sample;
    /// Last changes to the scene, such as a command line's. It runs off the window's thread.
    std::function<void(Scene&)> adjust;
    /// Set when standard input has been read into `source`.
    bool fromInput = false;
    /// Unsaved edits that a crash left.
    std::optional<Journal> journal;
    /// The open file is being read again, and keeps its settings, page and selection.
    bool keepsView = false;

    QString title() const;

    /// Whether reading options mean anything to it.
    bool isRatingsFile() const;
};

struct Opened {
    Scene scene;
    std::vector<Note> notes;
    /// Where Save writes it, if anywhere.
    FileStamp workspace;
    /// The file as it was just before it was read.
    std::optional<FileStamp> file;
    /// The same, if it gives this table with no reading option.
    std::optional<FileStamp> origin;
    /// It was replayed from a journal, and so has unsaved edits.
    bool restored = false;
    /// Nobody asked for it: the file changed.
    bool followed = false;
    /// A test file that a workspace names outside its own folder. The scene lacks it until the user agrees.
    QString withheld;
};

/// Standard input can be read only once, so it is kept, for the import preview and for reversing a note.
OpenRequest withInputRead(OpenRequest request, const Progress& progress = {});

Opened readRequest(const OpenRequest& request, const Progress& progress = {});

} // namespace lacuna
