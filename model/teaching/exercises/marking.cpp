#include "model/teaching/exercises/marking.h"

#include "model/teaching/typed_answer.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace lacuna {

QString messageFor(Feedback::Kind kind, const PartKey& part) {
    using enum Feedback::Kind;
    switch (kind) {
    case Right: return "Right.";
    case FollowsOn: return "Right, given your earlier answers.";
    case TooRough: return "Close, but rounded too far. Give more decimals.";
    case Blank: return "No answer.";
    case Unreadable:
        return part.isChoice() ? QString("Choose exactly %1.").arg(part.selection.right.size())
                               : "Type a number or a sum, such as 3.5, 7/2 or 1/(1+sqrt(9)).";
    default: return part.isChoice() ? "Not quite. Compare them again." : "Not quite. Check your arithmetic.";
    }
}

std::optional<double> valueTyped(const PartKey& part, const QString& typed) {
    if (!part.isChoice()) {
        return readAnswer(typed);
    }
    std::vector<int> places;
    for (const QString& word :
         typed.split(QRegularExpression(R"([\s,;&+/.]+|\b(?i:and)\b)"), Qt::SkipEmptyParts)) {
        const auto named = std::ranges::find_if(part.selection.names, [&](const QString& name) {
            return name.compare(word, Qt::CaseInsensitive) == 0;
        });
        if (named == part.selection.names.end()) {
            return std::nullopt;
        }
        places.push_back(int(named - part.selection.names.begin()));
    }
    return choiceValue(places);
}

Feedback Examiner::judge(int part, std::optional<double> value) const {
    using enum Feedback::Kind;
    const PartKey& key = key_.parts.at(part);
    const auto plain = [&](Feedback::Kind kind) { return Feedback{kind, {}, messageFor(kind, key)}; };
    if (!value || (key.isChoice() && std::ranges::count(allChoices(key.selection), *value) == 0)) {
        return plain(Unreadable);
    }
    if (holds(key.accepted, *value)) {
        return plain(Right);
    }
    if (followsOn(part, *value)) {
        return plain(erred_ ? FollowsOn : Right);
    }
    Feedback slipped{Slipped};
    QStringList advice;
    for (const auto& [slip, working, intervals] : key.slips) {
        const bool leadsHere =
            holds(intervals, *value) ||
            (usesEarlierAnswers(working) && holds(acceptedFor(withOwnAnswers(working, own_)), *value));
        if (leadsHere && std::ranges::count(slipped.slips, slip) == 0) {
            slipped.slips.push_back(slip);
            advice << adviceOn(slip, key_.compared);
        }
    }
    slipped.message = advice.join("\nOr else: ");
    return !advice.isEmpty() ? slipped : plain(holds(key.tooRough, *value) ? TooRough : Wrong);
}

void Examiner::carry(int part, double value) {
    const PartKey& key = key_.parts.at(part);
    erred_ = erred_ || judge(part, value).kind != Feedback::Kind::Right;
    own_[tagOfPart(part)] = value;
    for (int rank = 0; const int place : nearestFirst(key.selection)) {
        if (const std::optional<double> rating = key.selection.ratings[place];
            (unsigned(value) >> place & 1) != 0) {
            own_[tagOfNearness(rank)] = own_.value(tagOfPart(place), key_.parts[place].answer.value);
            // Nothing follows from a neighbour who has no rating to give.
            own_[tagOfRating(rank++)] = rating.value_or(qQNaN());
        }
    }
}

bool Examiner::followsOn(int part, double value) const {
    const PartKey& key = key_.parts[part];
    if (!key.isChoice()) {
        return usesEarlierAnswers(key.answer.working) &&
               holds(acceptedFor(withOwnAnswers(key.answer.working, own_)), value);
    }
    std::vector<int> places = nearestFirst(key.selection);
    std::erase_if(places, [&](int place) { return !key.selection.ratings[place]; });
    places.resize(std::min(places.size(), key.selection.right.size()));
    return choiceValue(places) == value;
}

std::vector<int> Examiner::nearestFirst(const Selection& selection) const {
    std::vector<int> places(selection.names.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](int place) {
        return (selection.bySimilarity ? -1 : 1) *
               own_.value(tagOfPart(place), key_.parts[place].answer.value);
    });
    return places;
}

} // namespace lacuna
