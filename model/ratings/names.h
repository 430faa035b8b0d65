#pragma once

#include "model/ratings/stand_ins.h"

#include <QStringList>

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lacuna {

/// The most characters in an id or a title. Laying out a far longer one would stall the window.
constexpr int longestName = 1000;

/// Throws a DataError if the name is longer than that.
void checkNameLength(const QString& name);

/// The users, or the items, of a table: a distinct id for each, and perhaps a title. Immutable, and cheap
/// to copy.
class Names {
public:
    /// `titles` is empty, or has an entry, possibly blank, for each id.
    explicit Names(QStringList ids = {}, QStringList titles = {});

    int size() const { return int(data_->ids.size()); }
    const QStringList& ids() const { return data_->ids; }
    const QStringList& titles() const { return data_->titles; }
    const QString& id(int index) const { return data_->ids[index]; }

    /// What to show: the title if there is one, else the id, less any mark that would garble a sentence.
    const QString& label(int index) const;

    /// The indices in bytewise order of id. Ties and seeded work follow it, so a file's order never matters.
    const std::vector<int>& byName() const { return data_->byName; }
    int placeByName(int index) const { return data_->places[index]; }

    /// The index with exactly this id.
    std::optional<int> find(const QString& id) const;

    /// The index that a person means by an id or a title. Throws a DataError that suggests the closest.
    int lookUp(const QString& typed, const QString& noun) const;

    Names picked(std::span<const int> indices) const;

    /// With more at the end. `ids` are real ones, and new.
    Names appended(const QStringList& ids) const;
    Names withTitles(QStringList titles) const;

    /// The same people behind stand-ins. Only revealed() gives the real names back. byName() still follows
    /// them, so no result changes.
    Names hidden(StandInKey key) const;
    Names revealed() const { return isHidden() ? Names(data_->real) : *this; }
    bool isHidden() const { return data_->real != nullptr; }

private:
    struct Data {
        QStringList ids;
        QStringList titles;
        std::vector<int> byName;
        std::vector<int> places;
        /// Only those that differ from the title or id.
        std::map<int, QString> cleanedLabels;
        /// Set if the ids are stand-ins.
        std::shared_ptr<const Data> real;
        StandInKey key = 0;
    };

    explicit Names(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
    Names behind(QStringList standIns, QStringList titles, StandInKey key) const;

    std::shared_ptr<const Data> data_;
};

} // namespace lacuna
