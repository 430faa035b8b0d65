#include "model/scene/journal.h"

#include "model/core/error.h"
#include "model/scene/open_table.h"
#include "model/scene/scene_json.h"
#include "model/scene/workspace.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace lacuna {
namespace {

QString copiedTablePath(const QString& folder) {
    return folder + "/opened.lacuna";
}

QJsonArray indicesAsJson(const std::vector<int>& indices) {
    QJsonArray json;
    std::ranges::copy(indices, std::back_inserter(json));
    return json;
}

std::vector<int> indicesFromJson(const QJsonValue& json) {
    std::vector<int> indices;
    for (const auto index : json.toArray()) {
        indices.push_back(index.toInt());
    }
    return indices;
}

struct JournalLines {
    /// The edits that were not undone.
    QList<QJsonValue> edits;
    QJsonValue origin;
    QJsonValue state;
};

/// A line that a crash cut short is no JSON, and so is passed over.
JournalLines journalLinesIn(const QString& path) {
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    JournalLines lines;
    for (const QByteArray& text : bytes.split('\n')) {
        const QJsonObject line = QJsonDocument::fromJson(text).object();
        if (line.contains("edit")) {
            lines.edits << line;
        } else if (line.contains("undo") && !lines.edits.isEmpty()) {
            lines.edits.removeLast();
        } else if (line.contains("origin")) {
            lines.origin = line;
        } else if (line.contains("unsaved")) {
            lines.state = line;
        }
    }
    return lines;
}

Ratings tableAsOpened(const QString& folder, const QJsonValue& origin, const Progress& progress) {
    if (QFile::exists(copiedTablePath(folder))) {
        return loadWorkspace(copiedTablePath(folder), progress).ratings;
    }
    const FileStamp file{origin["origin"].toString(), origin["size"].toInteger(),
                         origin["modified"].toInteger()};
    if (file.path.isEmpty()) {
        throw DataError("The table that they were made to could not be copied, so they cannot be restored.");
    }
    if (!file.isCurrent()) {
        throw DataError(QString("They were made to %1, which has since been moved or changed. Put it back as "
                                "it was, and start Lacuna again.")
                            .arg(QDir::toNativeSeparators(file.path)));
    }
    Ratings ratings = openTable({file.path}, {}, progress.part(0, 0.5)).scene.ratings;
    Journal::copyTable(folder, ratings, progress.part(0.5, 1));
    return ratings;
}

} // namespace

Journal::Journal(QString folder) : folder_(std::move(folder)), written_(QFileInfo(linesPath()).size()) {}

void Journal::copyTable(const QString& folder, const Ratings& opened, const Progress& progress) {
    saveWorkspace(copiedTablePath(folder), {.ratings = opened}, progress);
}

void Journal::addOrigin(const FileStamp& file) {
    add({{"origin", file.path}, {"size", file.size}, {"modified", file.modified}});
}

void Journal::addEdit(const Edit& edit) {
    add({{"edit", int(edit.kind)},
         {"name", edit.name},
         {"users", indicesAsJson(edit.block.users)},
         {"items", indicesAsJson(edit.block.items)},
         {"text", edit.text},
         {"axis", int(edit.axis)}});
}

void Journal::addUndo() {
    add({{"undo", true}});
}

void Journal::write(const Scene& scene, const FileStamp& workspace, bool unsaved) {
    QJsonObject state = sceneAsJson(scene);
    state["unsaved"] = unsaved;
    state["workspace"] = workspace.path;
    state["workspaceSize"] = workspace.size;
    state["workspaceModified"] = workspace.modified;
    add(state);
    QFile file(linesPath());
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) || !file.seek(written_) ||
        file.write(unwritten_) != unwritten_.size()) {
        throw DataError(
            QString("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(folder_), file.errorString()));
    }
    written_ += std::exchange(unwritten_, {}).size();
}

Journal::Summary Journal::summary() const {
    const QJsonValue state = journalLinesIn(linesPath()).state;
    return {state["title"].toString(),
            {state["workspace"].toString(), state["workspaceSize"].toInteger(),
             state["workspaceModified"].toInteger()},
            state["unsaved"].toBool()};
}

Scene Journal::replay(const Progress& progress) const {
    const auto [edits, origin, state] = journalLinesIn(linesPath());
    Ratings ratings = tableAsOpened(folder_, origin, progress.part(0, 0.8));
    for (int done = 0; const QJsonValue& line : edits) {
        progress.part(0.8, 1).report(double(done++) / edits.size());
        ratings = Edit{Edit::Kind(line["edit"].toInt()), line["name"].toString(),
                       CellBlock{indicesFromJson(line["users"]), indicesFromJson(line["items"])},
                       line["text"].toString(), Axis(line["axis"].toInt())}
                      .appliedTo(ratings, progress.silent());
    }
    return sceneFromJson(state.toObject(), ratings);
}

/// The line break comes first, to end any line that a crash cut short.
void Journal::add(const QJsonObject& line) {
    unwritten_ += '\n' + QJsonDocument(line).toJson(QJsonDocument::Compact);
}

} // namespace lacuna
