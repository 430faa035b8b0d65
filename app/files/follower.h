#pragma once

#include "app/files/opener.h"

#include <QTimer>

namespace lacuna {

/// Reads the open ratings file again when it changes. It polls, since a file watcher loses a file that is
/// replaced, and hears nothing from a network drive.
class Follower : public QObject {
    Q_OBJECT

public:
    Follower(Background& background, Document& document, Opener& opener, QWidget* window);

    /// Looks at the file once, as a timer does a few times a second.
    void look();

Q_SIGNALS:
    void news(const QString& text);
    /// Why the table is behind its file, or nothing once it is not.
    void behind(const QString& reason);

private:
    struct Outcome;

    bool mayInterrupt() const;
    void read(const FileStamp& file);
    void finish(const FileStamp& file, const Outcome& outcome);
    void reload(Opened opened);

    Document& document_;
    Opener& opener_;
    QWidget* window_;
    Job* reading_;
    QTimer timer_;
    /// The file that gave the table.
    FileStamp shown_;
    /// The file as it was last read, with or without success.
    std::optional<FileStamp> tried_;
    std::optional<FileStamp> seen_;
    /// For how many looks it has been as `seen_`.
    int unchanged_ = 0;
    /// The user chose their edits over the file, and is not asked again.
    bool declined_ = false;
};

} // namespace lacuna
