#include "model/methods/catalogue.h"
#include "model/settings/setting.h"
#include "model/teaching/lessons/facts.h"
#include "model/teaching/lessons/lesson_lines.h"

namespace lacuna {

FactQuery::FactQuery(const QString& request, const Scene& scene, const Scene& opening) {
    QStringList words = lessonWords(request);
    const bool past = words.value(0) == "was";
    subject_.scene = past ? opening : scene;
    fact_ = &allFacts()[placeNamed(allFacts(), words.value(past ? 1 : 0), "fact")];
    if (subject_.scene.ratings.empty() || !subject_.scene.selection) {
        throw DataError("The table has no ratings.");
    }
    QStringList arguments;
    for (const QString& word : words.mid(past ? 2 : 1)) {
        if (word.contains('=')) {
            // A page's own method gives way to one that is named.
            subject_.scene.page = word.startsWith("method=") ? PageId::Table : subject_.scene.page;
            settingNamed(word.section('=', 0, 0)).set(subject_.scene.settings, word.section('=', 1));
        } else {
            arguments << word;
        }
    }
    takeArguments(arguments);
}

void FactQuery::takeArguments(const QStringList& words) {
    using Takes = Fact::Takes;
    const Scene& scene = subject_.scene;
    const auto named = [&](Axis axis, int place) {
        return scene.ratings.along(axis).users().lookUp(words[place], nounFor(axis));
    };
    const auto given = [&](Takes takes, int count) { return fact_->takes == takes && words.size() == count; };
    subject_.cell = *scene.selection;
    if (given(Takes::User, 1)) {
        subject_.cell.user = named(Axis::Users, 0);
    } else if (given(Takes::Item, 1)) {
        subject_.cell.item = named(Axis::Items, 0);
    } else if (given(Takes::Cell, 2)) {
        subject_.cell = {named(Axis::Users, 0), named(Axis::Items, 1)};
    } else if (given(Takes::Pair, 2)) {
        const Axis axis = scene.settings.axis();
        subject_.pair = {axis, named(axis, 0), named(axis, 1)};
    } else if (given(Takes::Pair, 0) && scene.pair) {
        subject_.pair = *scene.pair;
    } else if (given(Takes::Number, 1)) {
        subject_.number = parseNumber({.name = fact_->name, .maximum = 10'000}, words[0]);
    } else if (!words.isEmpty() || fact_->takes == Takes::Pair) {
        const QStringList takes{"nothing",
                                "a user",
                                "an item",
                                "a user and an item",
                                "two users, or two items if the method is item-based",
                                "a number"};
        throw DataError(QString("The fact \"%1\" takes %2.").arg(fact_->name, takes[int(fact_->takes)]));
    }
}

QString FactQuery::answer(StudyCache& cache, const Progress& progress) const {
    FactSubject subject = subject_;
    subject.cache = &cache;
    subject.progress = progress;
    return fact_->answer(subject);
}

} // namespace lacuna
