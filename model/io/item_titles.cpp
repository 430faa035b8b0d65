#include "model/io/item_titles.h"

#include "model/core/text.h"
#include "model/io/bytes/archive_reader.h"
#include "model/io/bytes/open_file.h"
#include "model/io/planning/vocabulary.h"
#include "model/io/text/cell_values.h"
#include "model/io/text/delimiter.h"
#include "model/io/text/records.h"
#include "model/io/text/text_stream.h"

#include <QDir>
#include <QFileInfo>

namespace lacuna {
namespace {

struct TitleFormat {
    QString encoding;
    std::string delimiter;
};

TitleFormat titleFormatOf(const QString& name, const QByteArray& bytes, const ReadOptions& options) {
    const std::string delimiter = name == "u.item" ? "|" : name == "movies.dat" ? "::" : "";
    if (delimiter.empty()) {
        return {options.names.isEmpty() ? QString() : options.encoding};
    }
    // MovieLens gives these two names to Latin-1 in its older sets, and to UTF-8 in later ones.
    const QString usual = bytes.isValidUtf8() ? "utf-8" : "latin1";
    return {options.encoding.isEmpty() ? usual : options.encoding, delimiter};
}

QString companionOf(const QString& ratingsFile) {
    if (ratingsFile == "user_artists.dat") {
        return "artists.dat"; // Last.fm.
    }
    const QString suffix = QFileInfo(ratingsFile).suffix().toLower();
    return suffix == "data" || suffix == "base" || suffix == "test" ? "u.item"
           : ratingsFile.contains(".dat", Qt::CaseInsensitive)      ? "movies.dat"
                                                                    : "movies.csv";
}

/// The first column is the id, and the second the title unless a header says otherwise.
QStringList readTitles(QIODevice& file, TitleFormat format, const Names& items, const Progress& progress) {
    TextStream stream(file, format.encoding);
    format.delimiter = format.delimiter.empty() ? findDelimiter(stream.head()) : format.delimiter;
    QHash<QString, int> indices;
    for (int item = 0; item < items.size(); ++item) {
        indices[items.id(item)] = item;
    }
    QStringList titles(items.size());
    int titleColumn = 1;
    for (TextBlock block; stream.next(block, format.delimiter); progress.check()) {
        RecordSplitter splitter(block.text(), format.delimiter, block.firstLine);
        for (Record record; splitter.next(record);) {
            for (int column = int(record.cells.size()) - 1; record.line == 1 && column > 0; --column) {
                const QString heading = cleanName(record.cells[column]);
                const Meaning meaning = meaningOf(heading);
                titleColumn = (meaning == Meaning::Item || meaning == Meaning::Name) && !namesAnId(heading)
                                  ? column
                                  : titleColumn;
            }
            if (const int item = indices.value(cleanName(record.cell(0)), -1); item >= 0) {
                checkName(titles[item] = cleanName(record.cell(titleColumn)), record.line);
            }
        }
    }
    return titles;
}

} // namespace

Ratings withItemTitles(const Ratings& ratings, const FileFolder& folder, const ReadOptions& options,
                       std::vector<Note>& notes, const Progress& progress) {
    const QString& asked = options.names;
    const QString name = asked.isEmpty() ? companionOf(folder.ratingsFile) : QFileInfo(asked).fileName();
    const bool needless =
        asked.isEmpty() && (name == folder.ratingsFile || !ratings.items().titles().isEmpty());
    if (asked == "none" || needless) {
        return ratings;
    }
    const OptionValue without{"names", "none"};
    try {
        const auto file = asked.isEmpty() ? folder.open(name) : openFile(asked);
        if (!file) {
            return ratings;
        }
        const QByteArray bytes = readWhole(*file);
        const QStringList titles =
            readTitles(*openBytes(bytes), titleFormatOf(name, bytes, options), ratings.items(), progress);
        const qsizetype found = titles.size() - titles.count(QString());
        if (asked.isEmpty() && found * 10 < titles.size() * 9) {
            return ratings; // It belongs to other ratings.
        }
        notes.push_back({QString("Took titles for %1 from %2.").arg(countText(found, "item"), name), without,
                         "Show ids"});
        return ratings.withNames(ratings.users(), Names(ratings.items().ids(), titles));
    } catch (const DataError& error) {
        // Only a file that is named takes the encoding option, so its advice would mislead.
        const auto* inText = dynamic_cast<const ReadError*>(&error);
        const QString cause = inText != nullptr ? inText->cause + " Save it as UTF-8." : error.message();
        notes.push_back({QString("Took no titles from %1. %2").arg(name, cause), without, "Do without"});
        return ratings;
    }
}

QStringList titleFilesBeside(const QString& path) {
    const QFileInfo file(path);
    // A compressed file goes by the name inside.
    return {file.dir().filePath(companionOf(file.fileName())),
            file.dir().filePath(companionOf(file.completeBaseName()))};
}

} // namespace lacuna
