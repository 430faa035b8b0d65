#include "app/options/file_guard.h"

#include "model/core/error.h"
#include "model/io/item_titles.h"
#include "model/io/paths.h"
#include "model/scene/workspace.h"

#include <QFileInfo>

namespace lacuna {
namespace {

struct FileInCall {
    QString path;
    /// For a message.
    QString role;
};

std::vector<FileInCall> filesRead(const Arguments& arguments) {
    std::vector<FileInCall> files;
    const auto add = [&](const QString& path, const QString& holds) {
        files.push_back(path == "-" ? FileInCall{"/dev/stdin", holds + " on standard input"}
                                    : FileInCall{path, holds + " in " + path});
    };
    const QString file = arguments.files().value(arguments.files().size() - 1);
    // A workspace that is exported onto itself loses nothing.
    if (!isWorkspace(file) || !isWorkspace(arguments.text("output"))) {
        add(file, "the ratings");
    }
    add(arguments.text("test"), "the test ratings");
    if (arguments.has("names")) {
        add(arguments.text("names") == "none" ? QString() : arguments.text("names"), "the titles");
    } else if (QFileInfo(file).isFile() && !isWorkspace(file)) {
        for (const QString& titles : titleFilesBeside(file)) {
            add(titles, "the titles");
        }
    }
    return files;
}

std::vector<FileInCall> filesWritten(const Arguments& arguments) {
    std::vector<FileInCall> files;
    for (const QString option : {"output", "solutions", "export", "screenshot"}) {
        // Solutions under the questions' own name follow them in that file.
        const bool joined =
            option == "solutions" && QFileInfo(arguments.text(option)).absoluteFilePath() ==
                                         QFileInfo(arguments.text("output")).absoluteFilePath();
        if (arguments.has(option) && arguments.text(option) != "-" && !joined) {
            files.push_back({arguments.text(option), dashed(option)});
        }
    }
    if (!arguments.has("output") || arguments.text("output") == "-") {
        files.push_back({"/dev/stdout", "standard output"});
    }
    return files;
}

} // namespace

void refuseToLoseFiles(const Arguments& arguments) {
    std::vector<FileInCall> taken = filesRead(arguments);
    std::erase_if(taken, [](const FileInCall& file) { return !QFileInfo::exists(file.path); });
    for (const FileInCall& written : filesWritten(arguments)) {
        // A terminal or a pipe has no contents to lose.
        if (const QFileInfo target(written.path); target.exists() && !target.isFile()) {
            continue;
        }
        for (const FileInCall& other : taken) {
            if (isSameFile(written.path, other.path)) {
                throw UsageError(
                    QString("That would replace %1. Send %2 to another file.").arg(other.role, written.role));
            }
        }
        taken.push_back({written.path, "what goes to " + written.role});
    }
}

} // namespace lacuna
