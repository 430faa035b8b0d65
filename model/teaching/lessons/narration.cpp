#include "model/teaching/lessons/narration.h"

#include "model/methods/catalogue.h"
#include "model/teaching/lessons/facts.h"
#include "model/teaching/lessons/lesson_lines.h"
#include "model/teaching/typed_answer.h"

#include <QRegularExpression>

namespace lacuna {
namespace {

using FactSource = std::function<QString(const QString& request)>;

Wording worded(const QString& text, int line, const FactSource& fact) {
    static const QRegularExpression piece(R"(\{([^{}]*)\}|[^{}]+|([{}]))");
    return atLessonLine(line, [&] {
        Wording wording;
        for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
            if (match.hasCaptured(2)) {
                throw DataError("A brace has no partner.");
            }
            const bool computed = match.hasCaptured(1);
            wording.pieces.push_back({computed ? fact(match.captured(1)) : match.captured(), computed});
        }
        return wording;
    });
}

/// Compares what the reader sees, so a difference lost in rounding supports no claim.
bool relationHolds(const QString& left, const QString& relation, const QString& right) {
    const auto numberIn = [](QString text) {
        bool valid = false;
        const double value = text.remove(',').remove('%').toDouble(&valid);
        return valid ? value : std::nan("");
    };
    const std::partial_ordering order = numberIn(left) <=> numberIn(right);
    const bool equal = left == right || std::is_eq(order);
    const bool listed = left.contains(
        QRegularExpression("(^|, | and )" + QRegularExpression::escape(right) + "($|, | and )"));
    const QMap<QString, bool> verdicts{{"<", std::is_lt(order)},
                                       {">", std::is_gt(order)},
                                       {"<=", std::is_lteq(order)},
                                       {">=", std::is_gteq(order)},
                                       {"=", equal},
                                       {"!=", !equal},
                                       {"has", listed},
                                       {"lacks", !listed}};
    return verdicts[relation];
}

Claim settled(const Claim& claim, const FactSource& fact) {
    return {worded(claim.left, claim.line, fact).text(), claim.relation,
            worded(claim.right, claim.line, fact).text(), claim.line};
}

bool claimHolds(const Claim& claim) {
    return relationHolds(claim.left, claim.relation, claim.right);
}

Narration narrationOf(const Slide& slide, const FactSource& fact) {
    Narration narration;
    for (const Claim& written : slide.claims) {
        if (const Claim claim = settled(written, fact); !claimHolds(claim)) {
            narration.broken << QString("The check on line %1 fails: %2 %3 %4.")
                                    .arg(QString::number(claim.line), claim.left, claim.relation,
                                         claim.right);
        }
    }
    for (const Passage& passage : slide.passages) {
        if (!passage.condition || claimHolds(settled(*passage.condition, fact)) == passage.shownIf) {
            auto& pieces = narration.body.pieces;
            const QString text = pieces.empty() ? passage.text : '\n' + passage.text;
            std::ranges::move(worded(text, passage.line, fact).pieces, std::back_inserter(pieces));
        }
    }
    if (slide.invitation) {
        narration.invitation = worded(slide.invitation->text, slide.invitation->line, fact);
    }
    if (slide.answer) {
        narration.answer = worded(slide.answer->text, slide.answer->line, fact);
    }
    return narration;
}

/// A text names its method and its cell in words, which cannot follow a change as numbers can.
bool sameSubject(const Scene& live, const Scene& set) {
    return (set.pair ? samePair(live.pair, set.pair) : !live.pair && live.selection == set.selection) &&
           std::ranges::all_of(allSettings(), [&](const Setting& setting) {
               const bool numeric =
                   setting.kind == Setting::Kind::Whole || setting.kind == Setting::Kind::Real;
               return numeric || setting.get(live.settings) == setting.get(set.settings);
           });
}

} // namespace

QString Wording::text() const {
    QString text;
    for (const Piece& piece : pieces) {
        text += piece.text;
    }
    return text.simplified();
}

bool isAnswer(const QString& typed, const Wording& answer) {
    QString sum;
    for (auto [text, computed] : answer.pieces) {
        // A fact's commas divide thousands.
        sum += computed ? text.remove(',') : text;
    }
    const std::optional<double> right = readAnswer(sum);
    const std::optional<double> given = readAnswer(typed);
    return typed.simplified().compare(answer.text(), Qt::CaseInsensitive) == 0 ||
           (right && given && std::abs(*right - *given) < 0.0099);
}

Narration narrate(const Lesson& lesson, int slide, const Scene& live, StudyCache& cache,
                  const Progress& progress) {
    const Slide& told = lesson.slides[slide];
    const auto about = [&](const Scene& scene) {
        QMap<QString, QString> known;
        return narrationOf(told, [&](const QString& request) {
            if (!known.contains(request)) {
                known[request] =
                    FactQuery(request, scene, lesson.slides[told.opening].scene).answer(cache, progress);
            }
            return known[request];
        });
    };
    const auto aboutLive = [&]() -> std::optional<Narration> {
        try {
            return sameSubject(live, told.scene) ? std::optional(about(live)) : std::nullopt;
        } catch (const Error&) {
            return std::nullopt; // The user has removed or renamed someone whom the text names.
        }
    };
    if (const auto narration = aboutLive(); narration && narration->broken.isEmpty()) {
        return *narration;
    }
    Narration narration = about(told.scene);
    narration.describesOriginal = narration.broken.isEmpty();
    return narration;
}

Claim claimFrom(const QString& text, int line) {
    static const QRegularExpression form(R"(^(.+?) (<=|>=|!=|<|>|=|has|lacks) (?![^{]*\})(.+)$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch()) {
        throw DataError("Compare two things, with a space each side of <, >, <=, >=, =, !=, has or lacks.");
    }
    return {match.captured(1), match.captured(2), match.captured(3), line};
}

void proofread(const Slide& slide, const Scene& opening) {
    const auto understood = [&](const QString& request) {
        const FactQuery query(request, slide.scene, opening);
        return request;
    };
    narrationOf(slide, understood);
    for (const Passage& passage : slide.passages) {
        worded(passage.text, passage.line, understood); // Whichever way its condition comes out.
    }
}

} // namespace lacuna
