#include "app/cli/commands.h"
#include "app/options/method_options.h"
#include "app/options/reading_options.h"
#include "app/options/window_usage.h"
#include "model/core/random.h"
#include "model/methods/catalogue.h"
#include "model/settings/setting.h"
#include "tests/support/registry.h"

#include <QTest>

namespace lacuna::test {

class OptionsTest : public QObject {
    Q_OBJECT

    static Settings settingsFrom(const QString& words, const Settings& base = {}) {
        return chosenSettings(Arguments(windowUsage(), words.split(' ', Qt::SkipEmptyParts)), base);
    }

    static QString anyValueOf(const Setting& setting, Random& random) {
        switch (setting.kind) {
        case Setting::Kind::Choice: return setting.choices[random.below(int(setting.choices.size()))].name;
        case Setting::Kind::Switch: return random.below(2) == 0 ? "no" : "yes";
        case Setting::Kind::Range: return QString("-%1:2.5").arg(random.below(9));
        default: return exactText(setting.minimum + random.below(5));
        }
    }

private Q_SLOTS:
    void anySettingsSurviveBeingWrittenAsOptions() {
        Random random(1);
        for (int round = 0; round < 50; ++round) {
            Settings settings;
            for (const Setting& setting : allSettings()) {
                setting.set(settings, anyValueOf(setting, random));
            }
            QVERIFY2(settingsFrom(optionsFor(settings)) == settings, qPrintable(optionsFor(settings)));
        }
    }

    void takesNegativeValues() {
        const Arguments arguments(windowUsage(), {"--scale", "-10:10", "--missing", "-1", "-", "-k3"});
        QVERIFY(chosenSettings(arguments).scale == (Scale{-10, 10}));
        QCOMPARE(chosenSettings(arguments).k, 3);
        QCOMPARE(chosenReading(arguments).missing, QStringList("-1"));
        QCOMPARE(arguments.file(), "-");
    }

    void anOptionOverridesAPresetInEitherOrder() {
        const Settings settings = settingsFrom("--similarity jaccard --preset jannach");
        QCOMPARE(settings.similarity, Measure::Jaccard);
        QCOMPARE(settings.centre, Centre::Mean);
        QVERIFY(settings == settingsFrom("--preset jannach --similarity jaccard"));
    }

    void anOptionOfOneMethodChoosesIt() {
        QCOMPARE(settingsFrom("--solver bayes").method, Method::Factorisation);
        QCOMPARE(settingsFrom("--clusters 3").method, Method::Clusters);
        QCOMPARE(settingsFrom("--seed 3 -k 2").method, Method::UserBased);
        QCOMPARE(settingsFrom("--method baseline --rank 2").method, Method::Baseline);
    }

    void keepsWhatAWorkspaceChose() {
        const Settings settings = settingsFrom("--clip", {.k = 7, .clip = false});
        QVERIFY(settings == (Settings{.k = 7}));
    }

    void noCallDeclaresAnOptionTwice() {
        std::vector usages{windowUsage()};
        std::ranges::transform(allCommands(), std::back_inserter(usages), &Command::usage);
        for (const Usage& usage : usages) {
            QStringList names;
            for (const OptionGroup& group : usage.groups) {
                for (const Option& option : group.options) {
                    names << option.name << option.letter;
                }
            }
            names.removeAll(QString());
            QVERIFY2(names.removeDuplicates() == 0, qPrintable(usage.name));
        }
    }
};

LACUNA_TEST(OptionsTest)

} // namespace lacuna::test

#include "model/methods/catalogue.h"
#include "options_test.moc"
