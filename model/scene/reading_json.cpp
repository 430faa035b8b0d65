#include "model/scene/reading_json.h"

#include "model/core/text.h"
#include "model/ratings/kinds.h"

#include <QJsonValue>

namespace lacuna {
namespace {

/// It has no option of its own.
constexpr auto likelyLayoutKey = "likely-layout";

} // namespace

QJsonObject readingAsJson(const ReadOptions& options) {
    QJsonObject json;
    const auto add = [&](const QString& name, const QString& value) {
        if (!value.isEmpty()) {
            json[name] = value;
        }
    };
    const auto either = [](std::optional<bool> choice, const char* yes, const char* no) {
        return !choice ? "" : *choice ? yes : no;
    };
    const auto layoutName = [](std::optional<Layout> layout) {
        return !layout ? "" : layout == Layout::Long ? "long" : "wide";
    };
    QStringList words;
    for (const auto& [word, number] : options.words.asKeyValueRange()) {
        words << word + '=' + exactText(number);
    }
    add("layout", layoutName(options.layout));
    add(likelyLayoutKey, layoutName(options.likelyLayout));
    add("kind", options.kind ? nameOf(*options.kind) : "");
    add("transpose", options.transpose == true ? "yes" : "");
    add("no-transpose", options.transpose == false ? "yes" : "");
    add("delimiter", options.delimiter);
    add("encoding", options.encoding);
    add("missing",
        options.missing == QStringList() ? "none" : optionList(options.missing.value_or(QStringList())));
    add("columns", optionList(options.columns));
    add("sheet", options.sheet);
    add("words", optionList(words));
    add("skip", options.skip ? QString::number(*options.skip) : "");
    add("header", either(options.header, "yes", "no"));
    add("decimal", either(options.decimalComma, "comma", "point"));
    add("dates", either(options.dayFirst, "dmy", "mdy"));
    add("name-column", options.nameColumn);
    add("keep-columns", optionList(options.keepColumns));
    add("drop-columns", optionList(options.dropColumns));
    add("drop-bad-lines", options.dropBadLines ? "yes" : "");
    add("keep-prefix", options.keepPrefix ? "yes" : "");
    add("repeats", options.repeats == Repeats::Earliest ? "earliest" : "");
    return json;
}

ReadOptions readingFromJson(const QJsonObject& json) {
    const QStringList aboutOneFile{"keep-rows", "drop-rows", "names"};
    ReadOptions options;
    for (const ReadOption& option : allReadOptions()) {
        if (json.contains(option.name) && !aboutOneFile.contains(option.name)) {
            option.set(options, json[option.name].toString());
        }
    }
    if (json.contains(likelyLayoutKey)) {
        options.likelyLayout = OptionValue{"layout", json[likelyLayoutKey].toString()}.appliedTo({}).layout;
    }
    return options;
}

} // namespace lacuna
