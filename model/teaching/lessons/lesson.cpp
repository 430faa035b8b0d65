#include "model/teaching/lessons/lesson.h"

#include "model/core/text.h"
#include "model/teaching/lessons/directives.h"
#include "model/teaching/lessons/lesson_lines.h"
#include "model/teaching/lessons/narration.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace lacuna {
namespace {

constexpr int mostSlides = 10'000;
/// Laying out far more would stall the window.
constexpr int mostCharactersInASlide = 10'000;

QStringList linesOfLesson(const QString& path) {
    constexpr qint64 mostBytes = 1 << 20;
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        throw DataError(path + " is not a regular file.");
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw DataError(QString("Cannot open %1: %2.").arg(path, file.errorString()));
    }
    const QByteArray bytes = file.read(mostBytes + 1);
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(bytes);
    if (bytes.size() > mostBytes || decoder.hasError()) {
        throw DataError("A lesson is a text file of at most 1 MB, saved as UTF-8.");
    }
    QStringList lines = text.split(QRegularExpression(R"(\R)"));
    std::ranges::transform(lines, lines.begin(), [](const QString& line) { return line.trimmed(); });
    return lines;
}

bool isLessonText(const QString& line) {
    return !line.isEmpty() && !line.startsWith('@') && !line.startsWith('#') && !line.startsWith("//");
}

LessonListing listingOf(const QString& path, const QStringList& lines) {
    LessonListing listing{path};
    for (const QString& line : lines) {
        if (line.startsWith("##")) {
            break;
        }
        if (line.startsWith('#')) {
            listing.title = line.mid(1).trimmed();
        } else if (isLessonText(line)) {
            listing.summary = (listing.summary + ' ' + line).trimmed();
        }
    }
    if (listing.title.isEmpty()) {
        throw DataError("A lesson starts with its title, on a line such as \"# My lesson\".");
    }
    checkNameLength(listing.title);
    return listing;
}

/// Takes a lesson's lines in turn, and gathers its slides.
class SlideReader {
public:
    explicit SlideReader(SceneBuilder builder)
        : builder_(std::move(builder)), common_(builder_.firstScene()) {}

    void read(const QString& text, int line) {
        checkSize(text);
        if (text.startsWith("##")) {
            const int step = slides_.empty() ? 1 : slides_.back().step + 1;
            checkNameLength(text.mid(2).trimmed());
            slides_.push_back({text.mid(2).trimmed(), step, int(slides_.size()), common_});
            branch_ = {};
        } else if (text.startsWith('@')) {
            const QString simple = text.simplified();
            direct(simple.section(' ', 0, 0), simple.section(' ', 1), line);
        } else if ((isLessonText(text) || text.isEmpty()) && !slides_.empty()) {
            slides_.back().passages.push_back({text, line, branch_.condition, branch_.shownIf});
        } else if (text.startsWith('#') && !slides_.empty()) {
            throw DataError("A step starts with two signs: \"## My step\".");
        }
    }

    std::vector<Slide>& slides() { return slides_; }
    const SceneBuilder& builder() const { return builder_; }

private:
    void checkSize(const QString& text) {
        const bool invites = text.startsWith("@try") || text.startsWith("@ask");
        const bool startsSlide = text.startsWith("##") || invites;
        const bool shown = isLessonText(text) || invites || text.startsWith("@check");
        characters_ = (startsSlide ? 0 : characters_) + (shown && !slides_.empty() ? text.size() : 0);
        if (characters_ > mostCharactersInASlide ||
            (text.startsWith('@') && text.size() > mostCharactersInASlide)) {
            throw DataError(
                QString("A step has at most %1 characters.").arg(countText(mostCharactersInASlide)));
        }
        if (startsSlide && std::ssize(slides_) == mostSlides) {
            throw DataError(QString("A lesson has at most %1 steps.").arg(countText(mostSlides)));
        }
    }
    void direct(const QString& verb, const QString& rest, int line) {
        const QStringList textVerbs{"@try", "@ask", "@check", "@if", "@else", "@end"};
        if (const QStringList verbs = textVerbs + SceneBuilder::verbs(); !verbs.contains(verb)) {
            throw DataError(QString("There is no \"%1\".").arg(verb) + suggestion(verb, verbs));
        }
        if (branch_.condition.has_value() != (verb == "@else" || verb == "@end")) {
            throw DataError("Only text and @else go between @if and @end, and neither goes without @if.");
        }
        if (!textVerbs.contains(verb)) {
            builder_.direct(slides_.empty() ? common_ : slides_.back().scene, verb, lessonWords(rest));
        } else if (slides_.empty()) {
            throw DataError(verb + " belongs in a step. Start one with \"## My step\".");
        } else if (verb == "@try" || verb == "@ask") {
            Slide& inviting = slides_.back();
            inviting.invitation = {verb == "@ask" ? rest.section(" => ", 0, 0) : rest, line};
            if (verb == "@ask") {
                inviting.answer = {rest.section(" => ", 1), line};
            }
            if (inviting.answer && inviting.answer->text.isEmpty()) {
                throw DataError("Write \"@ask QUESTION => ANSWER\".");
            }
            slides_.push_back({inviting.title, inviting.step, inviting.opening, inviting.scene});
        } else if (verb == "@check") {
            slides_.back().claims.push_back(claimFrom(rest, line));
        } else if (verb == "@if") {
            branch_ = {.condition = claimFrom(rest, line)};
        } else if (verb == "@else") {
            branch_.shownIf = false;
        } else {
            branch_ = {};
        }
    }

    SceneBuilder builder_;
    /// What every step starts from.
    Scene common_;
    std::vector<Slide> slides_;
    /// The condition on the text being read.
    Passage branch_;
    /// In the text of the last slide.
    qsizetype characters_ = 0;
};

} // namespace

std::vector<LessonListing> lessonsIn(const QString& folder) {
    std::vector<LessonListing> listings;
    QFileInfoList files = QDir(folder).entryInfoList({"*.lesson"}, QDir::Files, QDir::Name);
    std::ranges::stable_sort(
        files, {}, [](const QFileInfo& file) { return file.fileName().section('-', 0, 0).toInt(); });
    for (const QFileInfo& file : std::as_const(files)) {
        listings.push_back(listingOf(file.filePath(), linesOfLesson(file.filePath())));
    }
    return listings;
}

Lesson readLesson(const QString& path, const Progress& progress, const QString& samples,
                  const QStringList& agreed) {
    const QStringList lines = linesOfLesson(path);
    const LessonListing listing = listingOf(path, lines);
    SlideReader reader(SceneBuilder(QFileInfo(path).absolutePath(), samples, agreed, progress));
    for (int line = 1; line <= lines.size(); ++line) {
        progress.check();
        atLessonLine(line, [&] { reader.read(lines[line - 1], line); });
    }
    Lesson lesson{listing.title, listing.summary, std::move(reader.slides()),
                  reader.builder().hasOwnTables()};
    if (lesson.slides.empty()) {
        throw DataError("A lesson needs a step. Start one with a line such as \"## My step\".");
    }
    for (const Slide& slide : lesson.slides) {
        proofread(slide, lesson.slides[slide.opening].scene);
    }
    return lesson;
}

} // namespace lacuna
