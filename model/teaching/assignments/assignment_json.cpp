#include "model/teaching/assignments/assignment_json.h"

#include "model/core/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

// A formula is a number, or an array of an operation and its parts. An interval is a number, or an array of
// its ends.
namespace lacuna {
namespace {

constexpr int assignmentFormat = 1;

/// In the order of Formula::Kind.
const QStringList operationNames{"earlier", "symbol", "+", "-", "*", "/", "root", "square"};

void requireSound(bool sound) {
    if (!sound) {
        throw DataError("It is damaged, or is no record of an assignment.");
    }
}

template <typename Values, typename Write>
QJsonArray arrayOf(const Values& values, const Write& write) {
    QJsonArray array;
    for (const auto& value : values) {
        array.append(write(value));
    }
    return array;
}

template <typename Read>
auto listIn(const QJsonValue& array, const Read& read) {
    std::vector<std::invoke_result_t<Read, QJsonValue>> values;
    for (const QJsonValue value : array.toArray()) {
        values.push_back(read(value));
    }
    return values;
}

QJsonValue formulaJson(const Formula& formula) {
    if (formula.kind == Formula::Kind::Number && formula.subscripts.isEmpty()) {
        return formula.value;
    }
    QJsonArray array = arrayOf(formula.parts, formulaJson);
    if (formula.kind <= Formula::Kind::Symbol) {
        array = {formula.kind == Formula::Kind::Number ? QJsonValue(formula.value) : formula.text,
                 QJsonArray::fromStringList(formula.subscripts)};
    }
    array.prepend(operationNames[int(formula.kind)]);
    return array;
}

Formula formulaIn(const QJsonValue& json) {
    using enum Formula::Kind;
    if (json.isDouble()) {
        return math::number(json.toDouble());
    }
    requireSound(operationNames.contains(json[0].toString()));
    const auto kind = Formula::Kind(operationNames.indexOf(json[0].toString()));
    if (kind <= Symbol) {
        return {kind, json[1].toDouble(), json[1].toString(), json[2].toVariant().toStringList()};
    }
    QJsonArray parts = json.toArray();
    parts.removeFirst();
    requireSound(kind == Sum || kind == Product || parts.size() == (kind >= Root ? 1 : 2));
    return {.kind = kind, .parts = listIn(parts, formulaIn)};
}

QJsonArray valuesJson(const ValueSet& values) {
    return arrayOf(values, [](Scale one) {
        return one.low == one.high ? QJsonValue(one.low) : QJsonArray{one.low, one.high};
    });
}

ValueSet valuesIn(const QJsonValue& json) {
    return listIn(json, [](const QJsonValue& one) {
        return Scale{one[0].toDouble(one.toDouble()), one[1].toDouble(one.toDouble())};
    });
}

QJsonObject partJson(const PartKey& part) {
    const auto slipJson = [](const SlipKey& slip) {
        return QJsonArray{slipChoices()[int(slip.slip)].name, formulaJson(slip.working),
                          valuesJson(slip.intervals)};
    };
    QJsonObject json{{"prompt", part.prompt},
                     {"name", formulaJson(part.answer.name)},
                     {"working", formulaJson(part.answer.working)},
                     {"answer", part.answer.value},
                     {"accepted", valuesJson(part.accepted)},
                     {"too_rough", valuesJson(part.tooRough)},
                     {"slips", arrayOf(part.slips, slipJson)}};
    if (const Selection& selection = part.selection; part.isChoice()) {
        json["names"] = QJsonArray::fromStringList(selection.names);
        json["ratings"] = arrayOf(selection.ratings, [](std::optional<double> rating) {
            return rating ? QJsonValue(*rating) : QJsonValue();
        });
        json["right"] = arrayOf(selection.right, [](int place) { return place; });
        json["by_similarity"] = selection.bySimilarity;
    }
    return json;
}

PartKey partIn(const QJsonValue& json) {
    const auto slipIn = [](const QJsonValue& slip) {
        return SlipKey{Slip(placeNamed(slipChoices(), slip[0].toString(), "slip")), formulaIn(slip[1]),
                       valuesIn(slip[2])};
    };
    const auto ratingIn = [](const QJsonValue& rating) {
        return rating.isDouble() ? std::optional(rating.toDouble()) : std::nullopt;
    };
    return {json["prompt"].toString(),
            {formulaIn(json["name"]), formulaIn(json["working"]), json["answer"].toDouble()},
            valuesIn(json["accepted"]),
            valuesIn(json["too_rough"]),
            listIn(json["slips"], slipIn),
            {.names = json["names"].toVariant().toStringList(),
             .ratings = listIn(json["ratings"], ratingIn),
             .right = listIn(json["right"], [](const QJsonValue& place) { return place.toInt(); }),
             .bySimilarity = json["by_similarity"].toBool()}};
}

QJsonObject sheetJson(const Sheet& sheet) {
    const auto questionJson = [](const SetQuestion& set) {
        return QJsonObject{{"draw", set.draw},
                           {"fingerprint", set.fingerprint},
                           {"compares", nounFor(set.key.compared)},
                           {"parts", arrayOf(set.key.parts, partJson)}};
    };
    return {{"id", sheet.student.id},
            {"name", sheet.student.name},
            {"email", sheet.student.email},
            {"questions", arrayOf(sheet.questions, questionJson)}};
}

Sheet sheetIn(const QJsonValue& json) {
    const auto questionIn = [](const QJsonValue& set) {
        const AnswerKey key{set["compares"] == nounFor(Axis::Items) ? Axis::Items : Axis::Users,
                            listIn(set["parts"], partIn)};
        constexpr int mostNames = 8;
        for (const PartKey& part : key.parts) {
            const qsizetype names = part.selection.names.size();
            requireSound(names == std::ssize(part.selection.ratings) && names < std::ssize(key.parts) &&
                         names <= mostNames);
        }
        return SetQuestion{set["draw"].toInt(), set["fingerprint"].toString(), key};
    };
    return {{json["id"].toString(), json["name"].toString(), json["email"].toString()},
            listIn(json["questions"], questionIn)};
}

} // namespace

QByteArray assignmentAsJson(const Assignment& assignment) {
    const AssignmentPlan& plan = assignment.plan;
    const QJsonObject json{{"format", assignmentFormat},
                           {"title", plan.title},
                           {"topics", arrayOf(plan.topics, qOverload<Topic>(nameOf))},
                           {"preset", plan.style.preset},
                           {"stops_at_d", plan.style.stopsAtD},
                           {"secret", QString(assignment.secret.toHex())},
                           {"students", arrayOf(assignment.sheets, sheetJson)}};
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

Assignment assignmentFromJson(const QByteArray& bytes) {
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    if (json["format"].toInt() > assignmentFormat) {
        throw DataError("It was made by a later version of Lacuna. Upgrade to use it.");
    }
    requireSound(json["format"] == assignmentFormat);
    Assignment assignment{
        {json["title"].toString(),
         listIn(json["topics"], [](const QJsonValue& name) { return topicNamed(name.toString()); }),
         {json["preset"].toString(), json["stops_at_d"].toBool()}},
        QByteArray::fromHex(json["secret"].toString().toLatin1()),
        listIn(json["students"], sheetIn)};
    requireSound(!assignment.sheets.empty() && !assignment.plan.topics.empty());
    const auto partCount = [](const SetQuestion& set) { return set.key.parts.size(); };
    for (const Sheet& sheet : assignment.sheets) {
        requireSound(
            sheet.questions.size() == assignment.plan.topics.size() &&
            std::ranges::equal(sheet.questions, assignment.sheets[0].questions, {}, partCount, partCount));
    }
    return assignment;
}

} // namespace lacuna
