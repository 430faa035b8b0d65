#include "model/scene/workspace.h"

#include "model/core/error.h"
#include "model/io/bytes/open_file.h"
#include "model/io/rating_batches.h"
#include "model/io/read_limits.h"
#include "model/io/write.h"
#include "model/scene/scene_json.h"
#include "model/scene/selection.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <algorithm>
#include <cmath>

// A workspace is a line with its format number, a line of JSON with all but the ratings, and then each user's
// ratings in little-endian binary: their count, their items, their values and, if there are any, their times.
namespace lacuna {
namespace {

const QByteArray workspaceSignature = "Lacuna workspace, format ";

void requireWhole(bool sound) {
    if (!sound) {
        throw DataError("The workspace is damaged or cut short.");
    }
}

QJsonObject namesAsJson(const Names& names) {
    return {{"ids", QJsonArray::fromStringList(names.ids())},
            {"titles", QJsonArray::fromStringList(names.titles())}};
}

Names namesFromJson(const QJsonValue& json) {
    QStringList ids = json["ids"].toVariant().toStringList();
    const QStringList titles = json["titles"].toVariant().toStringList();
    requireWhole(json["ids"].isArray() && ids.removeDuplicates() == 0 &&
                 (titles.isEmpty() || titles.size() == ids.size()));
    return Names(ids, titles);
}

QJsonObject headerOf(const Scene& scene) {
    QJsonObject json = sceneAsJson(scene);
    json["users"] = namesAsJson(scene.ratings.users());
    json["items"] = namesAsJson(scene.ratings.items());
    json["timed"] = scene.ratings.hasTimes();
    return json;
}

template <typename Number>
void appendBinary(QByteArray& bytes, const Number* numbers, qsizetype count) {
    const qsizetype start = bytes.size();
    bytes.resize(start + count * qsizetype(sizeof(Number)));
    if (count > 0) {
        qToLittleEndian<Number>(numbers, count, bytes.data() + start);
    }
}

template <typename Number>
const std::vector<Number>& readBinary(QIODevice& file, std::vector<Number>& numbers, int count) {
    numbers.resize(count);
    if (count > 0) {
        const qint64 size = count * qint64(sizeof(Number));
        requireWhole(file.read(reinterpret_cast<char*>(numbers.data()), size) == size);
        qFromLittleEndian<Number>(numbers.data(), count, numbers.data());
    }
    return numbers;
}

/// Format 1 holds whole seconds from 1970 to 2106, and the very last stands for an edit.
constexpr quint32 secondOfEdits = 0xffff'ffff;

quint32 storedSeconds(Time time) {
    return time == timeOfEdits ? secondOfEdits
                               : quint32(std::clamp<Time>(time / millisecondsInSecond, 0, secondOfEdits - 1));
}

Time timeStoredAs(quint32 seconds) {
    return seconds == secondOfEdits ? timeOfEdits : seconds * millisecondsInSecond;
}

void writeUserRows(QIODevice& file, const Ratings& ratings, const Progress& progress) {
    QByteArray bytes;
    std::vector<quint32> times;
    for (int user = 0; user < ratings.userCount(); ++user) {
        const SparseRow& row = ratings.ofUser(user);
        appendBinary(bytes, &row.count, 1);
        appendBinary(bytes, row.columnData, row.count);
        appendBinary(bytes, row.valueData, row.count);
        if (ratings.hasTimes()) {
            times.clear();
            ratings.forEachOf(user,
                              [&](const Rating& rating) { times.push_back(storedSeconds(rating.time)); });
            appendBinary(bytes, times.data(), row.count);
        }
        if (bytes.size() > limit::megabyte) {
            progress.report(double(user) / ratings.userCount());
            file.write(bytes);
            bytes.resize(0);
        }
    }
    file.write(bytes);
}

Ratings readUserRows(QIODevice& file, const QJsonObject& json, const Progress& progress) {
    const Names users = namesFromJson(json["users"]);
    const Names items = namesFromJson(json["items"]);
    const bool timed = json["timed"].toBool();
    RatingBatches batches;
    std::vector<Rating> ofUser;
    std::vector<int> columns;
    std::vector<double> values;
    std::vector<quint32> times;
    for (int user = 0; user < users.size(); ++user) {
        const int count = readBinary(file, columns, 1)[0];
        requireWhole(count >= 0 && count <= items.size());
        readBinary(file, columns, count);
        readBinary(file, values, count);
        readBinary(file, times, timed ? count : 0);
        progress.report(0.7 * user / users.size());
        ofUser.clear();
        for (int place = 0; place < count; ++place) {
            requireWhole(columns[place] >= 0 && columns[place] < items.size() &&
                         std::isfinite(values[place]));
            ofUser.push_back({user, columns[place], values[place], timed ? timeStoredAs(times[place]) : 0});
        }
        batches.append(ofUser);
    }
    requireWhole(file.read(1).isEmpty());
    return Ratings::fromBatches(users, items, batches.take(), progress.part(0.7, 1));
}

Scene readWorkspace(QIODevice& file, const Progress& progress) {
    const QByteArray first = file.readLine(64);
    const int format = first.mid(workspaceSignature.size()).trimmed().toInt();
    if (!first.startsWith(workspaceSignature) || format < 1) {
        throw DataError("It is not a Lacuna workspace. If it holds ratings, end its name in .csv.");
    }
    if (format > workspaceFormat) {
        throw DataError(
            QString(
                "It was saved in format %1, by a newer Lacuna. This one reads up to format %2, so update it.")
                .arg(format)
                .arg(workspaceFormat));
    }
    QByteArray line;
    while (!line.endsWith('\n')) {
        const QByteArray part = file.readLine(1 << 14);
        requireWhole(!part.isEmpty() && line.size() < limit::heldBytes);
        line += part;
    }
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    Scene scene = sceneFromJson(json, readUserRows(file, json, progress));
    requireWhole(scene.precision.decimals >= 0 && scene.precision.decimals <= 15 &&
                 (!scene.selection || scene.ratings.contains(*scene.selection)) &&
                 (!scene.pair || contains(scene.ratings, *scene.pair)));
    return scene;
}

} // namespace

bool isWorkspace(const QString& path) {
    return path.endsWith(".lacuna", Qt::CaseInsensitive);
}

void saveWorkspace(const QString& path, const Scene& scene, const Progress& progress) {
    writeFile(path, [&](QIODevice& file) {
        file.write(workspaceSignature + QByteArray::number(workspaceFormat) + '\n');
        file.write(QJsonDocument(headerOf(scene)).toJson(QJsonDocument::Compact) + '\n');
        writeUserRows(file, scene.ratings, progress);
    });
}

Scene loadWorkspace(const QString& path, const Progress& progress) try {
    return readWorkspace(*openFile(path), progress);
} catch (const Error& error) {
    throw DataError(QFileInfo(path).fileName() + ": " + error.message());
}

} // namespace lacuna
