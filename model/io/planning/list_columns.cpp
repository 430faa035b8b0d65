#include "model/io/planning/list_columns.h"

#include "model/core/text.h"
#include "model/io/planning/counts.h"
#include "model/io/planning/orientation.h"

#include <algorithm>

namespace lacuna {
namespace {

/// Where a list keeps each thing. -1 is nowhere.
struct ListColumns {
    int user = -1;
    int item = -1;
    int rating = -1;
    int time = -1;
    int title = -1;
};

/// Sorts the columns of a head into those whose headings give them a part in a list, and the others.
class ListFinder {
public:
    ListFinder(const TableHead& head, const Planner& planner) : head_(head) {
        const QSet<int> dropped = planner.columnsCalled(planner.options.dropColumns);
        for (int column = 0; column < head.width(); ++column) {
            if (!head.isUnused(column) && !dropped.contains(column)) {
                others.push_back(column);
            }
        }
        const auto isId = [&](int column) { return int(namesAnId(head.headings[column])); };
        named.user = take(Meaning::User, isId);
        named.item = take(Meaning::Item, isId);
        named.time = take(Meaning::Time, [&](int column) { return head.columns[column].times; });
        named.title = named.item >= 0 && isId(named.item) != 0 ? take(Meaning::Item, isId) : -1;
        if (named.title >= 0 && (isId(named.title) != 0 || !head.columns[named.title].mostlyWords())) {
            named.title = -1;
        }
        takeRating();
        takeCount();
        dropDetails();
        takePairs(planner.options.kind);
    }

    int unnamedParts() const { return int(named.user < 0) + int(named.item < 0) + int(named.rating < 0); }
    int spareColumns() const { return int(others.size()) - unnamedParts(); }
    bool namesBoth() const { return named.user >= 0 && named.item >= 0; }

    /// The parts that no heading names go to the other columns in turn.
    ListColumns inOrder() const {
        ListColumns columns = named;
        auto next = others.begin();
        for (int* part : {&columns.user, &columns.item, &columns.rating}) {
            *part = *part < 0 && next != others.end() ? *next++ : *part;
        }
        return columns;
    }

    ListColumns named;
    std::vector<int> others;
    /// Set if there is a column each for the user and the item, and none that could hold ratings.
    std::optional<ListColumns> pairs;

private:
    /// Of several columns with one meaning, the first with the best claim.
    int take(Meaning meaning, const std::function<int(int)>& claim) {
        int best = -1;
        for (const int column : others) {
            best = head_.meanings[column] == meaning && (best < 0 || claim(column) > claim(best)) ? column
                                                                                                  : best;
        }
        std::erase(others, best);
        return best;
    }

    /// "rating" comes before "score", and that before "vote". Of two that are level, neither is taken.
    void takeRating() {
        const auto claim = [&](int column) {
            const bool eligible = head_.meanings[column] == Meaning::Rating || namesBoth();
            return eligible ? claimToRatings(head_.headings[column]) : 0;
        };
        const auto best = std::ranges::max_element(others, {}, claim);
        if (best != others.end() && claim(*best) > 0 &&
            std::ranges::count(others, claim(*best), claim) == 1) {
            named.rating = *best;
            others.erase(best);
        }
    }

    void takeCount() {
        const auto isCount = [&](int column) { return namesACount(head_.headings[column]); };
        if (named.rating < 0 && namesBoth() && std::ranges::count_if(others, isCount) == 1) {
            named.rating = *std::ranges::find_if(others, isCount);
            std::erase(others, named.rating);
        }
    }

    /// A few words may be a scale, unless the heading says what else they are.
    bool isPlainlyNoRating(int column, bool wordsMayRate) const {
        const ColumnProfile& profile = head_.columns[column];
        const QString& heading = head_.headings[column];
        const bool text = profile.mostlyWords() && (!wordsMayRate || profile.distinct > longestListScale ||
                                                    isNaming(head_.meanings[column]));
        return text || profile.mostlyTimes() || (profile.numbersRows() && heading.isEmpty()) ||
               namesAnId(heading) || namesACircumstance(heading);
    }

    void takePairs(std::optional<TableKind> kind) {
        if (named.rating >= 0 || kind == TableKind::Ratings) {
            return;
        }
        const auto isTime = [&](int column) {
            return head_.columns[column].mostlyTimes() && !namesAnId(head_.headings[column]) &&
                   !namesACount(head_.headings[column]);
        };
        const auto isNoRating = [&](int column) { return isPlainlyNoRating(column, !kind); };
        ListColumns columns = inOrder();
        if (namesBoth()
                ? std::ranges::all_of(others, isNoRating)
                : spareColumns() == -1 || (spareColumns() == 0 && named.time < 0 && isTime(columns.rating))) {
            const auto time = std::find_if(others.begin() + unnamedParts() - 1, others.end(), isTime);
            columns.time = named.time < 0 && time != others.end() ? *time : named.time;
            columns.rating = -1;
            pairs = columns;
        }
    }

    void dropDetails() {
        // Beside a user and an item, small numbers are the rating even if they are headed "Feedback".
        std::erase_if(others, [&](int column) {
            const ColumnProfile& profile = head_.columns[column];
            const bool small = profile.numbers > profile.words && profile.low <= 10 && !profile.numbersRows();
            return head_.meanings[column] == Meaning::Detail && !(namesBoth() && small);
        });
        if (spareColumns() > 0 && head_.hasHeader && unnamedParts() < 3) {
            const QString& first = head_.headings[others.front()];
            others.erase(others.begin(),
                         others.begin() + (first.isEmpty() || first.toLower() == "id" ? 1 : 0));
        }
        if (named.time < 0 && spareColumns() == 1 && head_.columns[others.back()].mostlyTimes()) {
            named.time = others.back();
            others.pop_back();
        }
        const auto isText = [&](int column) { return head_.columns[column].mostlyWords(); };
        if (named.rating < 0 && namesBoth() && !std::ranges::all_of(others, isText)) {
            std::erase_if(others, isText);
        }
    }

    const TableHead& head_;
};

/// Whether three columns behave as a user, an item and a rating do, rather than as a name and two ratings.
Verdict shapedLikeList(const TableHead& head, const ListColumns& columns) {
    const ColumnProfile& users = head.columns[std::min(columns.user, columns.item)];
    const ColumnProfile& items = head.columns[std::max(columns.user, columns.item)];
    const ColumnProfile& ratings = head.columns[columns.rating];
    if (items.mostlyWords()) {
        const bool secondName = head.hasHeader && users.distinct == users.filled;
        return ratings.mostlyWords() && secondName ? Verdict::No
               : secondName                        ? Verdict::Unsure
                                                   : Verdict::Yes;
    }
    if (items.fractions || users.fractions || items.low < 0 || items.used() * 10 < items.rows * 9 ||
        users.filled * 10 < users.rows * 9) {
        return Verdict::No;
    }
    const bool itemsAreIds =
        items.high > std::max(10.0, namesACount(head.headings[columns.rating]) ? 0 : 2 * ratings.high);
    if (items.high <= 10 && ratings.high > 100) {
        return head.hasHeader && !users.repeats() ? Verdict::No : Verdict::Unsure;
    }
    if (head.hasHeader) {
        return users.repeats() && itemsAreIds      ? Verdict::Yes
               : users.repeats() && users.rows > 3 ? Verdict::Unsure
                                                   : Verdict::No;
    }
    const bool pairsRepeat = distinctPairs(head.body, columns.user, columns.item) * 4 < users.rows * 3;
    const bool someUserRepeats = users.distinct < users.filled;
    return itemsAreIds || columns.time >= 0 || (someUserRepeats && !pairsRepeat) ? Verdict::Yes
                                                                                 : Verdict::Unsure;
}

/// Whether two columns behave as a user and an item do, rather than as a name and a rating, or two ratings.
Verdict shapedLikePairs(const TableHead& head, const ListColumns& columns) {
    const int second = std::max(columns.user, columns.item);
    const ColumnProfile& users = head.columns[std::min(columns.user, columns.item)];
    const ColumnProfile& items = head.columns[second];
    const auto holdsIds = [](const ColumnProfile& ids) {
        return ids.used() * 10 >= ids.rows * 9 && (ids.mostlyWords() || (!ids.fractions && ids.low >= 0));
    };
    if (items.distinct < 2 || !holdsIds(users) || !holdsIds(items)) {
        return Verdict::No;
    }
    const bool pastAnyScale = items.mostlyWords() || items.high > 100 || namesAnId(head.headings[second]);
    if (users.distinct == users.filled) {
        const bool manyItems = pastAnyScale && items.distinct > longestListScale;
        return !head.hasHeader && columns.time >= 0 ? Verdict::Yes
               : manyItems                          ? Verdict::Unsure
                                                    : Verdict::No;
    }
    if (pastAnyScale || (items.high > 10 && (users.repeats() || !head.hasHeader))) {
        return Verdict::Yes;
    }
    const bool eachOnce = distinctPairs(head.body, columns.user, columns.item) == users.rows;
    return head.hasHeader                                       ? Verdict::No
           : columns.time >= 0 || (eachOnce && users.repeats()) ? Verdict::Yes
                                                                : Verdict::Unsure;
}

void giveListRoles(ListColumns columns, bool transposed, ReadPlan& plan) {
    plan.layout = Layout::Long;
    plan.transposed = transposed && columns.user >= 0;
    if (plan.transposed) {
        std::swap(columns.user, columns.item);
        columns.title = -1;
    }
    for (const auto& [column, role] : {std::pair(columns.title, ColumnRole::Title),
                                       {columns.time, ColumnRole::Time},
                                       {columns.user, ColumnRole::User},
                                       {columns.item, ColumnRole::Item},
                                       {columns.rating, ColumnRole::Ratings}}) {
        if (column >= 0) {
            plan.columns[column].role = role;
        }
    }
}

OptionValue columnsOption(const ListColumns& columns, const ReadPlan& plan) {
    const QString user = columns.user < 0 ? "none" : plan.columns[columns.user].reference;
    return {"columns",
            optionList({user, plan.columns[columns.item].reference, plan.columns[columns.rating].reference})};
}

void planAskedColumns(const ListFinder& finder, Planner& planner) {
    const QStringList& asked = planner.options.columns;
    const auto called = [&](int part) {
        const bool none = asked.value(part).isEmpty() || (part % 2 == 0 && asked[part] == "none");
        return none ? -1 : planner.columnCalled(asked[part]);
    };
    ListColumns columns{called(0), called(1), called(2), called(3)};
    // The import preview chooses one column at a time, and leaves the others blank.
    QStringList blank;
    for (int part = 0; const char* role : {"User", "Item", "Ratings"}) {
        if (asked.value(part++).isEmpty()) {
            blank << role;
        }
    }
    if (!blank.isEmpty()) {
        planner.ask(QString("No column has the role %1 yet.").arg(listText(blank, "or")), {answerList()});
        if (blank == QStringList("Ratings") && planner.options.kind != TableKind::Ratings) {
            planner.plan.questions.back().answers.push_back(
                answerPairs(columns.user, columns.item, planner.plan));
        }
    } else if (columns.item == columns.user || columns.item == columns.rating ||
               (columns.user >= 0 && columns.user == columns.rating)) {
        throw UsageError("--columns takes three different columns.");
    } else if (columns.rating < 0 && planner.options.kind == TableKind::Ratings) {
        throw ReadError("Ratings need a column of their own.",
                        {{"Read as interactions", {"kind", "interactions"}}});
    } else {
        planner.plan.kind = columns.rating < 0 ? TableKind::Interactions : planner.plan.kind;
        columns.time = columns.time >= 0 ? columns.time : finder.named.time;
        columns.title = columns.item == finder.named.item ? finder.named.title : -1;
    }
    giveListRoles(columns, blank.isEmpty() && planner.options.transpose == true, planner.plan);
}

/// A diary from Letterboxd, Goodreads or IMDb has a rating and a different title on each line, but no user.
/// Gives the column of its items, or -1 for any other file.
int itemsOfOnePerson(const TableHead& head, const ListFinder& finder) {
    const ListColumns& named = finder.named;
    if (named.rating < 0 || named.user >= 0) {
        return -1;
    }
    const bool fits = finder.spareColumns() == 0;
    const auto firstWords = [&](Meaning meaning) {
        const auto found = std::ranges::find_if(finder.others, [&](int column) {
            return head.meanings[column] == meaning && head.columns[column].mostlyWords();
        });
        return found == finder.others.end() ? -1 : *found;
    };
    const int names = firstWords(Meaning::Name);
    const int items = named.item >= 0 ? named.item
                      : names >= 0    ? names
                      : fits          ? -1
                                      : firstWords(Meaning::Unknown);
    if (items < 0 || (fits && names >= 0 && items != names && !namesAnId(head.headings[names]))) {
        return -1;
    }
    const auto rated =
        std::ranges::count_if(finder.others, [&](int column) { return head.columns[column].likeRatings(); });
    const bool eachOnce = head.columns[items].distinct * 4 > head.columns[items].filled * 3;
    return eachOnce && (rated < 2 || namesOwnRating(head.headings[named.rating])) ? items : -1;
}

/// With nothing in the headings to say which is which, the first of two columns holds the users.
void planListInOrder(const TableHead& head, const ListColumns& columns, Planner& planner) {
    const std::optional<bool> told = planner.options.transpose;
    const Verdict turned =
        told ? Verdict::No : areItemsAndUsers(head.cellsOf(columns.user), head.cellsOf(columns.item));
    giveListRoles(columns, told.value_or(turned == Verdict::Yes), planner.plan);
    const auto textOf = [&](ColumnRole role) { return planner.columnText(planner.plan.columnOf(role)); };
    if (turned == Verdict::Unsure) {
        planner.ask(QString("The users seem to be in %1, but some of those look like titles.")
                        .arg(textOf(ColumnRole::User)),
                    {{"They are items", {"transpose"}}, {"They are users", {"no-transpose"}}});
    } else if (!told) {
        QStringList parts{"users in " + textOf(ColumnRole::User), "items in " + textOf(ColumnRole::Item)};
        if (columns.rating >= 0) {
            parts << "values in " + textOf(ColumnRole::Ratings);
        }
        planner.note(QString("Read as a list, with %1.").arg(listText(parts)),
                     {planner.plan.transposed ? "no-transpose" : "transpose"}, "Swap users and items");
    }
}

Verdict isListOfPairs(const TableHead& head, const ListFinder& finder, const ReadOptions& options) {
    if (!finder.pairs) {
        return Verdict::No;
    }
    if (finder.namesBoth() || options.layout == Layout::Long) {
        return Verdict::Yes;
    }
    if (options.likelyLayout) {
        return options.likelyLayout == Layout::Long ? Verdict::Yes : Verdict::No;
    }
    return options.kind ? Verdict::Yes : shapedLikePairs(head, *finder.pairs);
}

void planPairs(const TableHead& head, const ListFinder& finder, Planner& planner) {
    const ListColumns& columns = *finder.pairs;
    const auto mayBeAnId = [&](int column) {
        return head.columns[column].mostlyWords() && head.meanings[column] == Meaning::Unknown &&
               !namesAnId(head.headings[column]);
    };
    if (planner.plan.headerLine > 0 && !planner.options.header && head.width() == 2 && mayBeAnId(0) &&
        mayBeAnId(1)) {
        planner.ask(
            QString("Line %1 could name the columns, or a user and an item.").arg(planner.plan.headerLine),
            {{"It names the columns", {"header", "yes"}}, {"It is a pair", {"header", "no"}}});
        return;
    }
    if (finder.namesBoth()) {
        giveListRoles(columns, planner.options.transpose == true, planner.plan);
    } else {
        planListInOrder(head, columns, planner);
    }
    planKind({Verdict::Yes, "no column holds ratings"}, planner);
    // With no other column to read as ratings, there is no other way to offer.
    if (finder.namesBoth() && finder.others.empty() && !planner.options.kind) {
        planner.plan.notes.back().reverse = {};
    }
}

/// For a file with just one column for each part of a list, but without a heading for each.
void planThreeColumns(const TableHead& head, const ListFinder& finder, Planner& planner) {
    const ReadOptions& options = planner.options;
    const ListColumns columns = finder.inOrder();
    const bool headed = finder.named.rating >= 0;
    Verdict list =
        options.layout == Layout::Long || finder.namesBoth() ? Verdict::Yes : shapedLikeList(head, columns);
    if (headed) {
        list = list == Verdict::No ? Verdict::Unsure : Verdict::Yes;
    }
    if (list == Verdict::Unsure && options.likelyLayout) {
        list = options.likelyLayout == Layout::Long ? Verdict::Yes : Verdict::No;
    }
    const bool namesEither = finder.named.user >= 0 || finder.named.item >= 0;
    if (list == Verdict::No) {
        planner.plan.layout = Layout::Wide;
    } else if (list == Verdict::Unsure) {
        planner.ask("These three columns could be a list or a table of two items.",
                    {{answerList().label, columnsOption(columns, planner.plan)}, answerTable()});
    } else if (finder.namesBoth() || (headed && namesEither)) {
        giveListRoles(columns, options.transpose == true, planner.plan);
    } else if (head.unordered) {
        planner.ask("It is not clear which keys hold the user, the item and the rating.", {answerList()});
    } else {
        planListInOrder(head, columns, planner);
    }
}

} // namespace

void planLayout(const TableHead& head, Planner& planner) {
    const ReadOptions& options = planner.options;
    if (options.layout == Layout::Wide || (!options.layout && head.isLiteral())) {
        planner.plan.layout = Layout::Wide;
        return;
    }
    const ListFinder finder(head, planner);
    const bool headed = finder.named.rating >= 0;
    const bool told = options.layout == Layout::Long;
    const int spare = finder.spareColumns();
    const int diary = spare == 0 && (told || options.likelyLayout) ? -1 : itemsOfOnePerson(head, finder);
    const Verdict pairs = isListOfPairs(head, finder, options);
    if (!options.columns.isEmpty()) {
        planAskedColumns(finder, planner);
    } else if (pairs == Verdict::Yes) {
        planPairs(head, finder, planner);
    } else if (pairs == Verdict::Unsure) {
        planner.ask("These two columns could be pairs of a user and an item, or a table.",
                    {answerPairs(finder.pairs->user, finder.pairs->item, planner.plan), answerTable()});
    } else if (finder.unnamedParts() == 0) {
        giveListRoles(finder.named, options.transpose == true, planner.plan);
    } else if (diary >= 0) {
        planner.ask(
            "These look like one person's ratings: no column is headed as the user, and each line has "
            "another title. To compare people, join their lists and add a column headed \"user\".",
            {{"Open them as one person's", columnsOption({-1, diary, finder.named.rating}, planner.plan)},
             answerList(),
             answerTable()});
    } else if (spare == 0) {
        planThreeColumns(head, finder, planner);
    } else if (told && spare > 0 && !head.hasHeader) {
        planListInOrder(head, finder.inOrder(), planner);
    } else if (spare < 0 && (told || headed || finder.namesBoth())) {
        planner.plan.layout = Layout::Long;
        throw ReadError(
            "A list needs a column each for the user, the item and the rating, and one is lacking.",
            {answerList(), answerTable()});
    } else if (told || finder.namesBoth() || (headed && finder.unnamedParts() == 1 && spare < 4)) {
        planner.plan.layout = Layout::Long;
        planner.ask("It is not clear which columns hold the user, the item and the rating.",
                    {answerList(), answerTable()});
        if (finder.namesBoth() && options.kind != TableKind::Ratings) {
            planner.plan.questions.back().answers.push_back(
                answerPairs(finder.named.user, finder.named.item, planner.plan));
        }
    } else {
        planner.plan.layout = Layout::Wide;
    }
}

} // namespace lacuna
