#pragma once

#include "model/scene/journal.h"
#include "views/page/document.h"
#include "views/page/job.h"

#include <QLockFile>

namespace lacuna {

/// Writes each edit of the user's own work to a Journal before it is shown. A lock beside each journal tells
/// one whose window is still running from one that a crash left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, QString folder);
    ~Recovery() override;

    /// The file that the table just opened can be read from again, if there is one.
    void setOrigin(const std::optional<FileStamp>& origin);

    /// Takes charge of the newest journal that a crash left with unsaved edits. Null if there is none.
    /// Unless it is carried on or discarded, it stays for another run.
    const Journal* claimAbandoned();
    /// The table just opened was replayed from it.
    void carryOnClaimed();
    void discardClaimed() { discard(claimed_); }

    /// The user has saved the edits or let them go.
    void finish();

    bool busy() const { return background_.busy(); }

Q_SIGNALS:
    void failed(const QString& reason);

private:
    struct LockedJournal {
        explicit LockedJournal(const QString& folder);

        Journal journal;
        QLockFile lock;
    };

    void beginJournal();
    void noteEdit(const Edit& edit);
    void copyTable();
    void copyInBackground();
    void write(bool unsaved);
    void discard(std::unique_ptr<LockedJournal>& held);
    void sweepSoon();
    static void sweep(const QString& all);

    Document& document_;
    QString folder_;
    /// Its own, so that Cancel never stops a copy and the progress bar never shows one.
    Background background_;
    Job* copying_;
    Job* sweeping_;
    /// The table as it was opened, until the journal has a copy.
    std::optional<Ratings> uncopied_;
    std::optional<FileStamp> origin_;
    /// Null until it is needed.
    std::unique_ptr<LockedJournal> own_;
    std::unique_ptr<LockedJournal> claimed_;
};

} // namespace lacuna
