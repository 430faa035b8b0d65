#include "app/files/follower.h"

#include "model/scene/selection.h"
#include "views/page/prompts.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QFileInfo>
#include <QLineEdit>

#include <utility>

namespace lacuna {
namespace {

constexpr int millisecondsBetweenLooks = 400;
/// A file that has shrunk or gone is most likely still being written.
constexpr int looksForAShrunkenFile = 12;

bool isTypingInACell(const QWidget& window) {
    const auto* editor = qobject_cast<QLineEdit*>(window.focusWidget());
    return editor && qobject_cast<QAbstractItemView*>(editor->parentWidget()->parentWidget());
}

} // namespace

struct Follower::Outcome {
    /// None if it could not be read.
    std::optional<Opened> opened;
    bool sameTable = false;
};

Follower::Follower(Background& background, Document& document, Opener& opener, QWidget* window)
    : document_(document), opener_(opener), window_(window), reading_(new Job(background, this)) {
    timer_.setInterval(millisecondsBetweenLooks);
    connect(&timer_, &QTimer::timeout, this, &Follower::look);
    connect(&opener, &Opener::opened, this, [this](const Opened& opened) {
        if (!opened.followed) {
            reading_->cancel();
        }
        seen_ = tried_ = opener_.canReread() ? opened.file : std::nullopt;
        shown_ = tried_.value_or(FileStamp());
        declined_ = false;
        tried_ ? timer_.start() : timer_.stop();
        Q_EMIT behind({});
    });
    connect(reading_, &Job::stateChanged, this, [this](Job::State state) {
        if (state == Job::State::Cancelled || state == Job::State::Failed) {
            Q_EMIT behind(tr("The file has changed. Ctrl+R reloads it."));
        }
    });
}

void Follower::look() {
    if (shown_.path.isEmpty() || reading_->state() == Job::State::Running) {
        return;
    }
    const std::optional<FileStamp> file = FileStamp::of(shown_.path);
    unchanged_ = std::exchange(seen_, file) == file ? std::min(unchanged_ + 1, looksForAShrunkenFile) : 0;
    const int needed = file && file->size >= shown_.size ? 1 : looksForAShrunkenFile;
    if (file == tried_ || unchanged_ < needed || (declined_ && document_.isEdited()) || !mayInterrupt()) {
        return;
    }
    tried_ = file;
    if (file) {
        read(*file);
    } else {
        Q_EMIT behind(tr("The file has been moved or deleted."));
    }
}

bool Follower::mayInterrupt() const {
    return !document_.isBorrowed() && !opener_.busy() && !QApplication::activeModalWidget() &&
           !QApplication::activePopupWidget() && !isTypingInACell(*window_);
}

void Follower::read(const FileStamp& file) {
    const Ratings table = document_.ownScene().ratings;
    OpenRequest request = opener_.sameAgain();
    // A first 2 among the ones must not turn purchases into ratings.
    if (table.holdsInteractions()) {
        request.options.kind = table.kind();
    }
    reading_->start(
        [request, table](const Progress& progress) {
            try {
                const Opened opened = readRequest(request, progress);
                const Ratings& read = opened.scene.ratings;
                return Outcome{opened,
                               !read.hasTimes() && haveSameNames(read, table) && haveSameValues(read, table)};
            } catch (const Error&) {
                return Outcome();
            }
        },
        [this, file](const Outcome& outcome) { finish(file, outcome); });
}

void Follower::finish(const FileStamp& file, const Outcome& outcome) {
    if (!file.isCurrent() || !mayInterrupt()) {
        tried_ = shown_;
    } else if (!outcome.opened) {
        Q_EMIT behind(tr("The file has changed, and cannot be read. Ctrl+R says why."));
    } else if (outcome.sameTable) {
        shown_ = file;
        Q_EMIT behind({});
    } else if (!document_.isEdited()) {
        reload(*outcome.opened);
    } else {
        askYesOrNo(window_, tr("%1 has changed. Reload it?").arg(QFileInfo(file.path).fileName()),
                   tr("Your edits are not in that file, so reloading lets them go."), tr("&Reload"),
                   tr("&Keep my edits"), [this, opened = *outcome.opened](bool agreed) {
                       if (agreed) {
                           reload(opened);
                           return;
                       }
                       declined_ = true;
                       tried_ = shown_;
                       Q_EMIT behind(tr("The file has changed. Ctrl+R reloads it."));
                   });
    }
}

void Follower::reload(Opened opened) {
    opened.followed = true;
    opener_.accept(opener_.sameAgain(), opened);
    Q_EMIT news(tr("Reloaded %1").arg(opened.scene.title));
}

} // namespace lacuna
