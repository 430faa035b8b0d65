#pragma once

#include "app/files/follower.h"
#include "app/files/opener.h"
#include "app/files/recovery.h"

#include <QAction>
#include <QMainWindow>

namespace lacuna {

class NotesBar;
class PageArea;
class StatusStrip;

/// Joins the document to the pages, the menus and the files.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Preferences and recovery copies are kept in `stateFolder`.
    explicit MainWindow(const QString& stateFolder);
    ~MainWindow() override;

    /// Offers back any edits that a crash left unsaved, and otherwise opens `request`.
    void start(const OpenRequest& request);

    Background& background() { return background_; }
    Document& document() { return document_; }
    Preferences& preferences() { return preferences_; }
    FileWriter& writer() { return writer_; }
    Saver& saver() { return saver_; }
    Opener& opener() { return opener_; }
    Follower& follower() { return follower_; }
    const Recovery& recovery() const { return recovery_; }
    PageArea& pages() const { return *pages_; }
    NotesBar& notes() const { return *notes_; }

    /// Puts a lesson's bar under the pages, where it stays whichever is shown.
    void setLessonBar(QWidget* bar);

    /// Switches between light and dark. Until the user first does so, the system's is used.
    void switchTheme();

    /// Checked while people's names are hidden. The user's choice is remembered.
    QAction* hideNamesSwitch() const { return hideNames_; }

    /// Full screen, large type and no menus.
    void setPresenting(bool presenting);
    bool presenting() const { return beforePresenting_.has_value(); }

    /// Gives the window this size in place of the one remembered.
    void fitTo(QSize size);

Q_SIGNALS:
    void presentingChanged(bool presenting);

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Arrangement {
        QByteArray geometry;
        QByteArray panels;
        bool settingsShown = true;
    };

    void makeHideNamesSwitch();
    void connectParts();
    void showSummary();
    Arrangement arrangement() const;
    void restoreLayout();
    void rememberLayout();

    Preferences preferences_;
    Background background_;
    Document document_;
    FileWriter writer_{background_, this};
    Saver saver_{document_, writer_, preferences_, this};
    Opener opener_{background_, document_, saver_, preferences_, this};
    Follower follower_{background_, document_, opener_, this};
    Recovery recovery_{document_, preferences_.recoveryFolder()};
    PageArea* pages_ = nullptr;
    NotesBar* notes_ = nullptr;
    StatusStrip* status_ = nullptr;
    QAction* hideNames_ = nullptr;
    std::optional<Arrangement> beforePresenting_;
    /// The user has let the unsaved edits go, or there are none.
    bool mayClose_ = false;
};

} // namespace lacuna
