#pragma once

#include "model/ratings/name_matches.h"
#include "views/page/job.h"

#include <QLineEdit>

class QStandardItemModel;

namespace lacuna {

/// Finds a user or an item by any part of its name or id. Enter takes the best match.
class NameSearch : public QLineEdit {
    Q_OBJECT

public:
    explicit NameSearch(Background& background, QWidget* parent = nullptr);

    void setRatings(const Ratings& ratings);

Q_SIGNALS:
    void found(lacuna::Axis axis, int index);

private:
    void search(const QString& typed);
    void list(const std::vector<NameMatch>& matches);
    void take(const QModelIndex& match);

    Ratings ratings_;
    QStandardItemModel* matches_;
    QCompleter* completer_;
    Job* searching_;
    /// Enter came before the matches did.
    bool takeBest_ = false;
};

} // namespace lacuna
