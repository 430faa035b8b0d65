#include "model/io/planning/orientation.h"

#include <QRegularExpression>

#include <algorithm>

namespace lacuna {
namespace {

double shareMatching(const QStringList& names, const QRegularExpression& pattern) {
    const QStringList first = names.mid(0, 1000);
    const auto matches = [&](const QString& name) { return pattern.match(name.left(200)).hasMatch(); };
    return double(std::ranges::count_if(first, matches)) / double(std::max<qsizetype>(1, first.size()));
}

} // namespace

Verdict areItemsAndUsers(const QStringList& first, const QStringList& second) {
    static const QString marks =
        R"([(\[](19|20)\d\d[)\]]|^(?i:item|movie|film|book|song|product|game|joke)[ _-]?(\d+|[A-Z])$)"
        R"(|^B0[0-9A-Z]{8}$|^tt\d{7})"; // Amazon's ids, and IMDb's.
    static const QRegularExpression item(marks);
    static const QRegularExpression title(marks +
                                          R"(|^The \w|, The$| (of|the|and|in|on|to|for|with|&) |\w: \w)");
    static const QRegularExpression user(
        R"(^(?i:u|user|person|student|rater|customer|critic)[ _-]?(\d+|[A-Z])$|\w@\w)");
    const auto marksOnly = [](const QRegularExpression& pattern, const QStringList& these,
                              const QStringList& those) {
        return shareMatching(these, pattern) > 0.5 && shareMatching(those, pattern) < 0.1;
    };
    if (marksOnly(item, first, second) || marksOnly(user, second, first)) {
        return Verdict::Yes;
    }
    const double titles = shareMatching(first, title);
    return titles >= 0.1 && titles > 2 * shareMatching(second, title) ? Verdict::Unsure : Verdict::No;
}

bool endsInYear(const QString& name) {
    static const QRegularExpression year(R"(\((19|20)\d\d\)$)");
    return name.endsWith(')') && year.match(name.right(6)).hasMatch();
}

} // namespace lacuna
