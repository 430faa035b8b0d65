#include "model/io/read.h"

#include "model/io/bytes/archive_reader.h"
#include "model/io/bytes/open_file.h"
#include "model/io/formats/other_formats.h"
#include "model/io/formats/workbook.h"
#include "model/io/item_titles.h"
#include "model/io/planning/choose_part.h"
#include "model/io/read_text.h"
#include "model/io/text/cell_values.h"
#include "model/io/text/records.h"

#include <QDir>
#include <QFileInfo>

namespace lacuna {
namespace {

constexpr int deepestNesting = 2;
constexpr int signatureBytes = 64;

/// Bytes to read, and where they lie.
struct OpenedFile {
    QIODevice& device;
    FileFolder folder;
    std::function<double()> shareRead;
    /// How many archives it is inside.
    int depth = 0;
};

void readDevice(const OpenedFile& file, Reading& reading);

void addTitles(const FileFolder& folder, Reading& reading) {
    if (Preview& result = reading.result; result.plan.isSettled()) {
        result.ratings =
            withItemTitles(result.ratings, folder, reading.options, result.plan.notes, reading.progress);
    }
}

SheetHolds whatSheetHolds(const Workbook& workbook, int sheet, const Reading& reading) try {
    Reading trial{reading.options, reading.progress};
    readTranscript(workbook.transcribe(sheet), trial);
    const Ratings& ratings = trial.result.ratings;
    const bool full = !ratings.empty() && ratings.size() == qint64(ratings.userCount()) * ratings.itemCount();
    return full ? SheetHolds::FullTable : SheetHolds::Ratings;
} catch (const NoRatings&) {
    return SheetHolds::NoNumbers;
} catch (const DataError&) {
    return SheetHolds::Ratings; // A typo must not send the reader to another sheet.
}

void readWorkbook(const Workbook& workbook, const FileFolder& folder, Reading& reading) {
    Planner planner{reading.options, reading.result.plan};
    const auto holds = [&](int sheet) { return whatSheetHolds(workbook, sheet, reading); };
    if (const auto sheet = chooseSheet(workbook.names, workbook.hidden, holds, planner)) {
        readTranscript(workbook.transcribe(*sheet), reading);
        addTitles(folder, reading);
    }
}

/// The archive's other files, from the folder that holds this one.
FileFolder folderInArchive(QIODevice& packed, const QStringList& files, const QString& file) {
    const QString name = file.section('/', -1);
    return {name, [&packed, files, within = file.chopped(name.size())](const QString& other) {
                const int place = int(files.indexOf(within + other));
                return place < 0 ? nullptr : std::unique_ptr<QIODevice>(openArchived(packed, place));
            }};
}

void readArchive(QIODevice& packed, const OpenedFile& file, Reading& reading) {
    ArchiveReader listing(packed);
    std::optional<QString> name = listing.nextFile();
    if (name && listing.isBare()) {
        const FileFolder folder{QFileInfo(file.folder.ratingsFile).completeBaseName(), file.folder.open};
        readDevice({listing, folder, file.shareRead, file.depth + 1}, reading);
        return;
    }
    if (packed.isSequential()) {
        throw DataError(
            "A tar archive cannot be read through a pipe or from another archive. Unpack it first.");
    }
    QStringList files;
    for (; name; name = listing.nextFile()) {
        reading.progress.check();
        files << *name;
    }
    refuseOtherPackages(files);
    for (const auto open : {xlsxIn, odsIn}) {
        if (const auto workbook = open({packed, files, reading.progress})) {
            readWorkbook(*workbook, file.folder, reading);
            return;
        }
    }
    Planner planner{reading.options, reading.result.plan};
    if (const auto place = chooseFile(files, planner)) {
        reading.options.sheet.clear();
        readDevice({*openArchived(packed, *place), folderInArchive(packed, files, files[*place]),
                    file.shareRead, file.depth + 1},
                   reading);
    }
}

void readDevice(const OpenedFile& file, Reading& reading) {
    const QByteArray start = file.device.peek(signatureBytes);
    refuseOtherFormats(start);
    if (!isPacked(start)) {
        TextStream stream(file.device, reading.options.encoding, file.shareRead);
        readText(stream, reading);
        addTitles(file.folder, reading);
        return;
    }
    if (file.depth == deepestNesting) {
        throw DataError("It is an archive inside others. Unpack it first.");
    }
    // A zip file's index is at its end.
    const auto held =
        file.device.isSequential() && start.startsWith("PK") ? openBytes(readWhole(file.device)) : nullptr;
    readArchive(held ? *held : file.device, file, reading);
}

void readSource(const Source& source, Reading& reading) {
    const auto device = source.path.isEmpty() ? openBytes(source.bytes) : openFile(source.path);
    const QFileInfo file(source.path);
    const FileFolder folder{file.fileName(), [&](const QString& name) {
                                const QString path = file.dir().filePath(name);
                                return file.isFile() && QFileInfo(path).isFile() ? openFile(path) : nullptr;
                            }};
    const qint64 size = device->isSequential() ? 0 : device->size();
    readDevice({*device, folder, [&] { return size > 0 ? double(device->pos()) / double(size) : 0; }},
               reading);
}

/// Leaves what stops the reading in the plan, but for a wrong option.
void readOrExplain(const Source& source, Reading& reading) {
    ReadPlan& plan = reading.result.plan;
    try {
        readSource(source, reading);
    } catch (const Ambiguous& error) {
        plan.questions = error.questions;
    } catch (const ReadError& error) {
        plan.fault = error.questions.front();
    } catch (const DataError& error) {
        plan.fault = {error.message()};
    } catch (const std::bad_alloc&) {
        plan.fault = {"There is not enough memory to read it."};
    }
}

ReadOptions optionsAlike(ReadOptions options, const Preview& read) {
    const ReadPlan& plan = read.plan;
    options.keepRows.clear();
    options.dropRows.clear();
    options.likelyLayout = plan.layout;
    options.kind = plan.kind;
    options.dayFirst = plan.times.dayFirst;
    if (!options.missing && (plan.layout == Layout::Wide || read.ratings.range().low <= 0)) {
        options.missing = plan.missingCode ? QStringList(QString::number(*plan.missingCode)) : QStringList();
    }
    return options;
}

} // namespace

QString Source::title() const {
    return path.isEmpty() ? "Pasted table" : path == "-" ? "Standard input" : QFileInfo(path).fileName();
}

Import readRatings(const Source& source, const ReadOptions& options, const Progress& progress) {
    Reading reading{options, progress};
    readOrExplain(source, reading);
    ReadPlan& plan = reading.result.plan;
    if (!plan.questions.empty()) {
        plan.questions.front().text.prepend(source.title() + ": ");
        throw Ambiguous(plan.questions);
    }
    if (plan.fault && plan.fault->answers.empty()) {
        throw DataError(source.title() + ": " + plan.fault->text);
    }
    if (plan.fault) {
        throw ReadError(source.title() + ": " + plan.fault->text, plan.fault->answers);
    }
    return {reading.result.ratings, plan.notes, optionsAlike(options, reading.result)};
}

Import readRatings(const QString& path, const ReadOptions& options, const Progress& progress) {
    return readRatings(Source{path}, options, progress);
}

Preview previewRatings(const Source& source, const ReadOptions& options, const Progress& progress,
                       const std::function<void(const Preview&)>& showStart) {
    Reading reading{options, progress, showStart};
    try {
        readOrExplain(source, reading);
    } catch (const UsageError& error) {
        reading.result.plan.fault = {error.message()};
    }
    return std::move(reading.result);
}

std::optional<double> readRating(const QString& cell) {
    thread_local ValueReader values;
    const CellValue value = values.read(cell.trimmed().toStdString());
    if (value.isWord()) {
        throw DataError(quotedText(cell) + " is not a number.");
    }
    return value.isNumber() ? std::optional(value.number) : std::nullopt;
}

std::vector<QStringList> readRange(const QString& text) {
    return splitText(text, "\t");
}

} // namespace lacuna
