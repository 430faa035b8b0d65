#pragma once

#include "model/scene/edit.h"
#include "model/scene/page_option.h"
#include "model/scene/scene.h"
#include "views/page/page.h"

#include <QUndoGroup>
#include <QUndoStack>

namespace lacuna {

/// All that changes in a window: the Scene, and the history of edits to its ratings and factors. The user's
/// own work can be set aside while a lesson borrows the pages.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// What the pages show.
    const Scene& scene() const { return borrowed_ ? *borrowed_ : own_; }

    /// The user's own work, whether shown or set aside: what Save writes and recovery protects.
    const Scene& ownScene() const { return own_; }
    /// In a workspace, changed settings count too.
    bool hasUnsavedEdits() const;
    /// Since it was opened, whether saved or not.
    bool isEdited() const { return ownHistory_.index() > 0 || !ownHistory_.isClean(); }

    /// The file that Save writes to, as it was when last read or written. Its path is empty until one is.
    const FileStamp& workspace() const { return workspace_; }
    const QString& workspacePath() const { return workspace_.path; }

    /// How many tables have been opened. Slow work checks it, to see that it still has the same one.
    int openings() const { return openings_; }

    QUndoGroup& history() { return history_; }

    /// Replaces the user's own work, and ends any borrowing.
    void open(const Scene& scene, const FileStamp& workspace = {});
    void markUnsaved();
    /// `written` may be older than the scene, if that was edited during the save.
    void markSaved(const FileStamp& workspace, const Scene& written);

    /// Puts the users of the user's own work behind stand-ins, from now on; or with no key, shows them again.
    void hideNames(std::optional<StandInKey> key);
    bool hidesNames() const { return standInKey_.has_value(); }

    /// Shows `scene` in place of the user's own work, with an undo history of its own. May be repeated.
    void borrow(const Scene& scene);
    /// Brings back the user's own work just as it was.
    void restore();
    bool isBorrowed() const { return borrowed_.has_value(); }

    /// Does whatever the page asks for.
    void obey(const Page* page);

    void select(Cell cell);
    void selectPair(Pair pair);
    void setSettings(const Settings& settings);
    void setOption(const OptionChange& change);
    void setPage(PageId page);
    void setPrecision(Precision precision);

    /// An undoable change, which gave these ratings.
    void edit(const Ratings& ratings, const Edit& edit);
    void typeFactors(const std::shared_ptr<const TypedFactors>& factors);

Q_SIGNALS:
    void sceneChanged(const lacuna::Scene& scene);
    /// The user's own work is now another table.
    void replaced();
    /// An edit of the user's own work was made or redone, or the last was undone. Both come before it is
    /// shown.
    void ownEditMade(const lacuna::Edit& edit);
    void ownEditUndone();
    /// A setting of an open workspace has changed.
    void workspaceSettingsChanged();
    /// The unsaved state or the workspace path has changed.
    void savedStateChanged();
    /// Borrowing has begun or ended. Opening a file ends it too.
    void borrowedChanged(bool borrowed);

private:
    class Swap;

    Scene& shown() { return borrowed_ ? *borrowed_ : own_; }

    template <typename Value>
    void assign(Value Scene::* member, const Value& value);
    void setWorkspace(const FileStamp& workspace, const Scene& held);

    Scene own_;
    std::optional<Scene> borrowed_;
    FileStamp workspace_;
    /// What the workspace file holds, but for the ratings.
    Scene saved_;
    std::optional<StandInKey> standInKey_;
    /// Where the hidden people are. They stay hidden when rows and columns are swapped.
    Axis people_ = Axis::Users;
    int openings_ = 0;
    QUndoGroup history_;
    QUndoStack ownHistory_{&history_};
    QUndoStack borrowedHistory_{&history_};
};

} // namespace lacuna
