#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "model/core/text.h"

#include <QJsonArray>

namespace lacuna {
namespace {

/// "7: Ada, Ben, Cy, ...", so that a table read the wrong way round is seen at once.
QString namesSummary(const Names& names, int active) {
    constexpr int mostShown = 4;
    QStringList shown;
    for (int index = 0; index < std::min(names.size(), mostShown); ++index) {
        shown << names.label(index).simplified();
    }
    if (names.size() > mostShown) {
        shown << "...";
    }
    const int unrated = names.size() - active;
    return QString("%1 (%2)%3")
        .arg(countText(active), shown.join(", "),
             unrated > 0 ? QString(", and %1 with no rating").arg(countText(unrated)) : QString());
}

QString ratingsSummary(const Ratings& ratings, int decimals) {
    if (ratings.empty()) {
        return "Ratings  0\n";
    }
    const double cells = double(ratings.activeUserCount()) * ratings.activeItemCount();
    return QString("Ratings  %1%2\nMissing  %3\nScale    %4 to %5\nMean     %6\n")
        .arg(countText(ratings.size()), ratings.hasTimes() ? ", with times" : "",
             shortPercentText(1 - double(ratings.size()) / cells), shortText(ratings.range().low, decimals),
             shortText(ratings.range().high, decimals), fixedText(ratings.mean(), decimals));
}

void runInfo(const Arguments& arguments) {
    const OpenedTable input = readInput(arguments);
    const Ratings& ratings = input.scene.ratings;
    QString text = QString("Users    %1\nItems    %2\n")
                       .arg(namesSummary(ratings.users(), ratings.activeUserCount()),
                            namesSummary(ratings.items(), ratings.activeItemCount())) +
                   ratingsSummary(ratings, scoreDecimals(arguments));
    QJsonArray notes;
    for (const Note& note : input.notes) {
        notes << note.withOption();
        text += arguments.has("quiet") ? QString() : "Note     " + note.withOption() + '\n';
    }
    const auto ifRated = [&](double value) { return ratings.empty() ? QJsonValue() : value; };
    printReport(arguments, {{{"users", ratings.activeUserCount()},
                             {"items", ratings.activeItemCount()},
                             {"ratings", ratings.size()},
                             {"min", ifRated(ratings.range().low)},
                             {"max", ifRated(ratings.range().high)},
                             {"mean", ifRated(ratings.mean())},
                             {"times", ratings.hasTimes()},
                             {"notes", notes}},
                            text});
}

} // namespace

Command infoCommand() {
    return {
        "info",
        {"FILE [options]"},
        "What was read, and how. Each decision of the reader is a note, with the option that reverses it.",
        {reportOptions({})},
        runInfo};
}

} // namespace lacuna
