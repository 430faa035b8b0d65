#include "model/ratings/names.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/ratings/shown_name.h"

#include <algorithm>
#include <numeric>
#include <string>

namespace lacuna {

void checkNameLength(const QString& name) {
    if (name.size() > longestName) {
        throw DataError(
            QString("The name that starts \"%1\" has more than %2 characters, which is the limit.")
                .arg(name.left(20), countText(longestName)));
    }
}

Names::Names(QStringList ids, QStringList titles) {
    std::vector<std::string> bytes;
    bytes.reserve(ids.size());
    for (const QString& id : std::as_const(ids)) {
        bytes.push_back(id.toStdString());
    }
    std::vector<int> byName(ids.size());
    std::iota(byName.begin(), byName.end(), 0);
    std::ranges::stable_sort(byName, [&](int a, int b) { return bytes[a] < bytes[b]; });
    std::vector<int> places(ids.size());
    for (int place = 0; place < ids.size(); ++place) {
        places[byName[place]] = place;
    }
    std::map<int, QString> cleanedLabels;
    for (int index = 0; index < ids.size(); ++index) {
        const QString title = titles.value(index);
        const QString& label = title.isEmpty() ? ids.at(index) : title;
        if (const QString cleaned = withoutBidiControls(cutToShow(label)); cleaned.size() != label.size()) {
            cleanedLabels[index] = cleaned;
        }
    }
    data_ = std::make_shared<const Data>(Data{std::move(ids), std::move(titles), std::move(byName),
                                              std::move(places), std::move(cleanedLabels)});
}

const QString& Names::label(int index) const {
    if (const auto cleaned = data_->cleanedLabels.find(index); cleaned != data_->cleanedLabels.end()) {
        return cleaned->second;
    }
    return titles().isEmpty() || titles()[index].isEmpty() ? id(index) : titles()[index];
}

std::optional<int> Names::find(const QString& id) const {
    if (isHidden()) {
        const int index = int(ids().indexOf(id));
        return index < 0 ? std::nullopt : std::optional(index);
    }
    const auto found = std::ranges::lower_bound(byName(), id.toStdString(), {},
                                                [this](int index) { return ids()[index].toStdString(); });
    return found != byName().end() && ids()[*found] == id ? std::optional(*found) : std::nullopt;
}

int Names::lookUp(const QString& typed, const QString& noun) const {
    if (const auto index = find(typed)) {
        return *index;
    }
    for (const Qt::CaseSensitivity letterCase : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        QStringList matches;
        for (int index = 0; index < size(); ++index) {
            if (label(index).compare(typed.trimmed(), letterCase) == 0) {
                matches << id(index);
            }
        }
        if (matches.size() == 1) {
            return *find(matches[0]);
        }
        if (matches.size() > 1) {
            throw DataError(QString("More than one %1 is called \"%2\". Give its id: %3.")
                                .arg(noun, typed, listText(matches.mid(0, 10), "or")));
        }
    }
    QStringList known = ids() + titles();
    std::ranges::transform(known, known.begin(), cutToShow);
    throw DataError(QString("There is no %1 \"%2\".").arg(noun, typed) + suggestion(typed, known));
}

Names Names::picked(std::span<const int> indices) const {
    QStringList pickedIds;
    QStringList pickedTitles;
    for (const int index : indices) {
        pickedIds << id(index);
        if (!titles().isEmpty()) {
            pickedTitles << titles()[index];
        }
    }
    return isHidden() ? revealed().picked(indices).behind(pickedIds, pickedTitles, data_->key)
                      : Names(pickedIds, pickedTitles);
}

Names Names::appended(const QStringList& ids) const {
    if (isHidden()) {
        return revealed().appended(ids).hidden(data_->key);
    }
    QStringList allTitles = titles();
    allTitles.resize(allTitles.isEmpty() ? 0 : size() + ids.size());
    return Names(data_->ids + ids, allTitles);
}

Names Names::withTitles(QStringList titles) const {
    return isHidden() ? revealed().behind(ids(), std::move(titles), data_->key)
                      : Names(ids(), std::move(titles));
}

Names Names::hidden(StandInKey key) const {
    const Names real = revealed();
    return real.behind(standInsFor(real.ids(), key), {}, key);
}

Names Names::behind(QStringList standIns, QStringList titles, StandInKey key) const {
    return Names(std::make_shared<const Data>(
        Data{std::move(standIns), std::move(titles), data_->byName, data_->places, {}, data_, key}));
}

} // namespace lacuna
