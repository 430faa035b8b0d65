#pragma once

#include "model/scene/edit.h"
#include "views/page/job.h"
#include "views/table/ratings_view.h"

#include <QAction>

namespace lacuna {

class NameEditor;

/// Turns typing and the Edit menu into new ratings.
class TableEditor : public QObject {
    Q_OBJECT

public:
    TableEditor(Background& background, RatingsModel& model, RatingsView& view, QObject* parent);

    /// For a menu, separators included.
    const QList<QAction*>& actions() const { return actions_; }

    /// Call it when the model's ratings have changed, or the table has been shown or hidden.
    void updateActions(bool tableShown);

Q_SIGNALS:
    void edited(const lacuna::Ratings& ratings, const lacuna::Edit& edit);
    /// Why an edit was refused, or why one that was made may be a slip.
    void remarked(const QString& remark);
    /// What was pasted has names, and so is a table to open.
    void tablePasted();

private:
    QAction* addAction(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                       const std::function<void()>& act);
    void addSeparator();
    void addAxisActions(Axis axis);

    /// An edit that may take a while is made in the background.
    void apply(const Edit& edit);
    /// Drops the edit if the table is no longer `before`.
    void announce(const Ratings& before, const Edit& edit, const Ratings& result);

    void copy();
    void paste();
    void rename(Axis axis, int index, const QString& name);

    RatingsModel& model_;
    RatingsView& view_;
    NameEditor* names_;
    Job* editing_;
    /// Writes or reads a large range of the clipboard.
    Job* clipping_;
    QList<QAction*> actions_;
    /// Those that work on a table with no cell.
    QList<QAction*> alwaysPossible_;
};

} // namespace lacuna
